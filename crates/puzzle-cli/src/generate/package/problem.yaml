name: @NAME@
validation: @VALIDATION@
limits:
  memory: 512
