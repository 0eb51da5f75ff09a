use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut to: Vec<usize> = (0..=100).collect();
    numbers[2..].chunks(2).for_each(|pair| to[pair[0]] = pair[1]);
    let mut seen = [false; 101];
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if square == 100 {
            return println!("{rolls}");
        }
        for &next in to.iter().skip(square + 1).take(6) {
            if !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, rolls + 1));
            }
        }
    }
}
