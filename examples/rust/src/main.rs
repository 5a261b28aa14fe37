//! A hosted program.

mod halves;

fn main() {
    assert_eq!(halves::halves_are_right(), 1, "another runtime served the C code");
    println!("halfrt served the C code");
}
