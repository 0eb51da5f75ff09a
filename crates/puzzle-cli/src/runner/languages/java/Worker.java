package puzzleharness;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;

/** Runs a class afresh, in a new class loader, for each line of its input. warm.rs has the protocol. */
public class Worker {
    /** Names of what reaches past a class loader, or past System.in and System.out. */
    static final Pattern CANNOT_HOLD = Pattern.compile("java/io/FileDescriptor|java/lang/Process.*|.*dev/(std|fd).*"
        + "|addShutdownHook|deleteOnExit|[sg]etProperties|(set|clear)Property|setDefault.*|setSecurityManager");
    static final Map<String, byte[]> CLASSES = new HashMap<>();
    static final Thread WAITER = Thread.currentThread();
    static volatile Integer exitCode;
    static volatile boolean hasThrown;
    static volatile CountDownLatch recorded;
    static volatile BufferedReader lines;

    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        for (replies.println("ready"); requests.read() >= 0;) replies.println(run(Paths.get(args[0]), args[1], new File(args[2])));
        Runtime.getRuntime().halt(0);
    }

    /** Stands for System.exit. The thread runs no `finally` until all that it wrote is on record. */
    public static void exit(int code) throws InterruptedException {
        CountDownLatch latch = recorded;
        if (exitCode == null) exitCode = code;
        WAITER.interrupt();
        latch.await();
        throw new Error("exit");
    }

    /** These two stand for IO.readln, which would keep reading the first run's input. */
    public static String readln() throws IOException {
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Calls main as Java 25 does: it need not be public or static, and need not take arguments. */
    static void launch(Class<?> type) throws Exception {
        Method main = null;
        for (Class<?> owner = type; owner != null && main == null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
                if (method.getName().equals("main") && (takesArguments || main == null && method.getParameterCount() == 0)) main = method;
            }
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    static String run(Path classes, String name, File side) throws Exception {
        ClassLoader loader = new Loader(classes);
        Class<?> type = Class.forName(name, false, loader);
        exitCode = null;
        hasThrown = false;
        recorded = new CountDownLatch(1);
        ThreadGroup group = new ThreadGroup("main");
        // Closing these files, and not the streams around them, flushes nothing.
        try (InputStream in = new FileInputStream(new File(side, "input"));
             OutputStream out = new FileOutputStream(new File(side, "stdout"));
             OutputStream err = new FileOutputStream(new File(side, "stderr"))) {
            System.setIn(new BufferedInputStream(in));
            lines = new BufferedReader(new InputStreamReader(System.in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 8192), true));
            System.setErr(new PrintStream(err, true));
            Thread thread = new Thread(group, "main") {
                public void run() {
                    try {
                        launch(type);
                    } catch (Throwable error) {
                        hasThrown = true;
                    }
                }
            };
            thread.setContextClassLoader(loader);
            thread.start();
            for (Thread next; (next = firstAlive(group, false)) != null;) next.join();
        } catch (InterruptedException exited) {
            // The program has called exit.
        }
        int code = exitCode != null ? exitCode : hasThrown ? 1 : 0;
        String answer = System.getenv("OUTPUT_PATH");
        if (answer != null && new File(answer).isFile()) Files.copy(Paths.get(answer), new File(side, "answer").toPath());
        recorded.countDown();
        Thread left = firstAlive(group, true);
        if (left != null) left.join(50);
        return (firstAlive(group, true) == null ? "done " : "last ") + code + " 0";
    }

    static Thread firstAlive(ThreadGroup group, boolean mayBeDaemon) {
        Thread[] threads = new Thread[2 * group.activeCount() + 8];
        group.enumerate(threads);
        for (Thread thread : threads) if (thread != null && (mayBeDaemon || !thread.isDaemon())) return thread;
        return null;
    }

    static class Loader extends ClassLoader {
        final Path classes;

        Loader(Path classes) {
            super(getSystemClassLoader().getParent());
            this.classes = classes;
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Worker.class.getName())) return Worker.class;
            try {
                if (!CLASSES.containsKey(name)) CLASSES.put(name, patched(Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"))));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
        }
    }

    /** The class file with System.exit and IO.readln turned into our own, by two more constants. The JVM specification's 4.4 has their layout. */
    static byte[] patched(byte[] bytes) throws IOException {
        final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, COUNT_AT = 8;
        final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT_AT), end = COUNT_AT + 2;
        int[] starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end], length = tag == TEXT ? file.getChar(end + 1) : 0;
            starts[index] = end;
            texts[index] = new String(bytes, end + 3, length, "UTF-8");
            if (CANNOT_HOLD.matcher(texts[index]).matches()) Runtime.getRuntime().halt(1);
            end += 1 + SIZES[tag] + length;
            if (tag == LONG || tag == DOUBLE) index++;
        }
        for (int start : starts) {
            if (bytes[start] != METHOD) continue;
            String owner = texts[file.getChar(starts[file.getChar(start + 1)] + 1)];
            String method = owner + "." + texts[file.getChar(starts[file.getChar(start + 3)] + 1)];
            if (method.equals("java/lang/System.exit") || method.equals("java/lang/IO.readln")) file.putChar(start + 1, (char) (count + 1));
        }
        file.putChar(COUNT_AT, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(result);
        writer.write(bytes, 0, end);
        writer.writeByte(TEXT);
        writer.writeUTF("puzzleharness/Worker");
        writer.writeByte(CLASS);
        writer.writeChar(count);
        writer.write(bytes, end, bytes.length - end);
        return result.toByteArray();
    }
}
