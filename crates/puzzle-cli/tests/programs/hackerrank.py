#!/bin/python3
import os


def quickestWayUp(ladders, snakes):
    jumps = dict(ladders + snakes)
    rolls = {1: 0}
    queue = [1]
    for square in queue:
        for landed in range(square + 1, min(square + 6, 100) + 1):
            end = jumps.get(landed, landed)
            if end not in rolls:
                rolls[end] = rolls[square] + 1
                queue.append(end)
    print(rolls)
    return rolls.get(100, -1)


if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')
    for _ in range(int(input())):
        ladders = [list(map(int, input().split())) for _ in range(int(input()))]
        snakes = [list(map(int, input().split())) for _ in range(int(input()))]
        fptr.write(str(quickestWayUp(ladders, snakes)) + '\n')
    fptr.close()
