// A solution to keys that looks right and is not. To see why:
//   lexwalk judge keys examples/Main.java
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
  private static int held;
  private static char[][] map;

  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    for (int maps = input.nextInt(); maps > 0; maps--) {
      map = new char[input.nextInt() + 2][];
      String floor = ".".repeat(input.nextInt());
      for (int row = 0; row < map.length; row++) {
        boolean isOutside = row == 0 || row == map.length - 1;
        map[row] = ("." + (isOutside ? floor : input.next()) + ".").toCharArray();
      }
      held = 0;
      for (char key : input.next().toCharArray()) {
        held |= 1 << (key - 'a');
      }
      int heldBefore;
      int documents;
      do {
        heldBefore = held;
        documents = flood();
      } while (held != heldBefore);
      System.out.println(documents);
    }
  }

  private static int flood() {
    boolean[][] seen = new boolean[map.length][map[0].length];
    ArrayDeque<int[]> todo = new ArrayDeque<>();
    int documents = 0;
    for (int[] cell = {0, 0}; cell != null; cell = todo.poll()) {
      int row = cell[0];
      int column = cell[1];
      if (row < 0 || row >= map.length || column < 0 || column >= map[0].length) {
        continue;
      }
      char tile = map[row][column];
      boolean isShut = Character.isUpperCase(tile) && (held & 1 << (tile - 'A')) == 0;
      if (seen[row][column] || tile == '*' || isShut) {
        continue;
      }
      seen[row][column] = true;
      held |= Character.isLowerCase(tile) ? 1 << (tile - 'a') : 0;
      documents += tile == '$' ? 1 : 0;
      todo.add(new int[] {row + 1, column});
      todo.add(new int[] {row - 1, column});
      todo.add(new int[] {row, column + 1});
      todo.add(new int[] {row, column - 1});
    }
    return documents;
  }
}
