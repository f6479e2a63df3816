// A right solution: a search that skips a state that it has just seen.
const STRIDE: usize = 22;
const OFF_THE_BOARD: u32 = u32::MAX;

fn longest(bits: &[u32], last_used: &mut [u32], cell: usize, used: u32) -> u32 {
    let mut best = 0;
    for side in [cell + 1, cell - 1, cell + STRIDE, cell - STRIDE] {
        if used & bits[side] == 0 && last_used[side] != used {
            last_used[side] = used;
            best = best.max(longest(bits, last_used, side, used | bits[side]));
        }
    }
    best + 1
}

fn main() {
    let mut bits = [OFF_THE_BOARD; STRIDE * STRIDE];
    for (row, line) in std::io::stdin().lines().enumerate().skip(1) {
        for (column, letter) in line.unwrap().bytes().enumerate() {
            bits[row * STRIDE + column + 1] = 1 << (letter - b'A');
        }
    }
    let start = STRIDE + 1;
    println!("{}", longest(&bits, &mut [0; STRIDE * STRIDE], start, bits[start]));
}
