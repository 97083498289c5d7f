//! Prints the syntax faults of each file named, as `path:offset code message`.

use minics_syntax::{FileId, SyntaxTree};

fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        let text = String::from_utf8_lossy(&std::fs::read(&path)?).into_owned();
        for fault in SyntaxTree::default().parse_file(FileId(0), &text) {
            let before = &text[..fault.span.start as usize];
            let column = before.rsplit('\n').next().map_or(0, |line| line.encode_utf16().count()) + 1;
            println!("{path}({},{column}): {} {}", before.matches('\n').count() + 1, fault.code, fault.message);
        }
    }
    Ok(())
}
