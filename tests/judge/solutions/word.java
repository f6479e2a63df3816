// A right solution. Its file's name, its package and its class's name all differ on purpose.
package practice;

import java.util.Scanner;

public class Walks {
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    int rows = input.nextInt();
    int columns = input.nextInt();
    int jump = input.nextInt();
    String[] grid = new String[rows];
    for (int row = 0; row < rows; row++) {
      grid[row] = input.next();
    }
    int[][] walks = null;
    int total = 0;
    for (char letter : input.next().toCharArray()) {
      // The margin of zeros saves checking bounds. Partial counts may wrap; the answer does not.
      int[][] next = new int[rows + 2 * jump][columns + 2 * jump];
      total = 0;
      for (int row = jump; row < rows + jump; row++) {
        for (int column = jump; column < columns + jump; column++) {
          if (grid[row - jump].charAt(column - jump) == letter) {
            next[row][column] = walks == null ? 1 : arriving(walks, row, column, jump);
            total += next[row][column];
          }
        }
      }
      walks = next;
    }
    System.out.println(total);
  }

  private static int arriving(int[][] walks, int row, int column, int jump) {
    int sum = 0;
    for (int length = 1; length <= jump; length++) {
      sum += walks[row - length][column] + walks[row + length][column];
      sum += walks[row][column - length] + walks[row][column + length];
    }
    return sum;
  }
}
