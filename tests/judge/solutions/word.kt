// A right solution, in Kotlin as old as 1.3. Partial counts may wrap; the answer does not.
fun main() {
    val (rows, columns, jump) = readLine()!!.split(" ").map { it.toInt() }
    val grid = List(rows) { readLine()!! }
    var walks = IntArray(0)
    for (letter in readLine()!!) {
        val before = walks
        fun at(row: Int, column: Int) =
            if (row in 0 until rows && column in 0 until columns) before[row * columns + column] else 0

        walks = IntArray(rows * columns)
        for (cell in walks.indices) {
            val row = cell / columns
            val column = cell % columns
            if (grid[row][column] != letter) continue
            if (before.isEmpty()) {
                walks[cell] = 1
                continue
            }
            for (length in 1..jump) {
                walks[cell] += at(row - length, column) + at(row + length, column)
                walks[cell] += at(row, column - length) + at(row, column + length)
            }
        }
    }
    println(walks.sum())
}
