package puzzleharness;

/** Runs a class, and prints the stacks of its running threads every few milliseconds. */
public class Sampler extends Thread {
    public static void main(String[] args) throws Exception {
        Thread sampler = new Sampler();
        sampler.setDaemon(true);
        sampler.start();
        Worker.launch(Class.forName(args[0]));
    }

    public void run() {
        try {
            for (sleep(100); ; sleep(3)) {
                StringBuilder text = new StringBuilder();
                getAllStackTraces().forEach((thread, frames) -> {
                    if (thread.isDaemon() || thread.getState() == State.WAITING) return;
                    text.append("\nTimeout (\n");
                    for (StackTraceElement frame : frames) text.append(frame).append('\n');
                });
                System.err.print(text);
            }
        } catch (InterruptedException never) {
            // Nothing knows of this thread.
        }
    }
}
