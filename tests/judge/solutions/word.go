// A right solution. Partial counts may wrap; the answer does not.
package main

import (
	"bufio"
	"fmt"
	"os"
)

// A margin of zeros saves checking bounds.
const margin = 5

type counts [100 + 2*margin][100 + 2*margin]uint32

func main() {
	input := bufio.NewReader(os.Stdin)
	var rows, columns, jump int
	fmt.Fscan(input, &rows, &columns, &jump)
	lines := make([]string, rows+1)
	for index := range lines {
		fmt.Fscan(input, &lines[index])
	}
	var walks counts
	var total uint32
	for place, letter := range lines[rows] {
		var next counts
		total = 0
		for row, line := range lines[:rows] {
			for column, found := range line {
				y, x := row+margin, column+margin
				if found != letter {
					continue
				}
				if place == 0 {
					next[y][x] = 1
				}
				for length := 1; length <= jump; length++ {
					next[y][x] += walks[y-length][x] + walks[y+length][x] + walks[y][x-length] + walks[y][x+length]
				}
				total += next[y][x]
			}
		}
		walks = next
	}
	fmt.Println(total)
}
