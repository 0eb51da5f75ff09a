package puzzleharness;

import java.io.*;
import java.lang.reflect.*;

public class LeetCode {
    public static void main(String[] args) throws Throwable {
        Object[] lines = new BufferedReader(new InputStreamReader(System.in)).lines().toArray();
        Class<?> type = Class.forName("PUZZLE_CLASS");
        Method method = type.getDeclaredMethod("snakesAndLadders", int[][].class);
        method.setAccessible(true);
        try (PrintWriter answer = new PrintWriter(System.getenv("OUTPUT_PATH"))) {
            for (Object line : lines) {
                answer.print(method.invoke(make(type), (Object) board((String) line)) + "\n");
                answer.flush();
            }
        } catch (InvocationTargetException wrapped) {
            // The frames of this harness would only hide the solution's own.
            Throwable error = wrapped.getCause();
            StackTraceElement[] frames = error.getStackTrace();
            int own = 0;
            while (own < frames.length && !frames[own].getClassName().contains(".reflect.")) own++;
            error.setStackTrace(java.util.Arrays.copyOf(frames, own));
            throw error;
        }
    }

    static int[][] board(String text) {
        String[] rows = text.substring(2, text.length() - 2).replace("],[", ";").split(";");
        int[][] board = new int[rows.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split(",");
            for (int column = 0; column < cells.length; column++) board[row][column] = Integer.parseInt(cells[column]);
        }
        return board;
    }

    /** An inner class needs an instance of the one around it. */
    static Object make(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }
}
