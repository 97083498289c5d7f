//! A listing in the style of ILDasm, with the source lines as comments.

mod code;
mod declarations;
mod names;
mod selection;

use std::fmt::{Display, Write};

pub use code::print_instructions;
pub(crate) use names::Names;
pub use selection::{method_names, selects};

use crate::error::{Result, bail};
use crate::tables::*;
use crate::{Assembly, Pdb};

/// What to print besides the assembly, and how much of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listing<'l> {
    pub pdb: Option<&'l Pdb<'l>>,
    /// The text of each of the PDB's documents, in their order, where it is known.
    pub sources: &'l [Option<&'l str>],
    /// Only the methods that `Name`, `Type.Name` or `Namespace.Type.Name` names, with their lambdas
    /// and state machines.
    pub method: Option<&'l str>,
}

/// Fails if the assembly is damaged, or if no method has the name asked for.
pub fn print(assembly: &Assembly<'_>, listing: &Listing<'_>) -> Result<String> {
    assembly.validate()?;
    let sources = listing.pdb.map(|pdb| code::Sources::new(pdb, listing.sources));
    let mut printer =
        Printer { assembly, sources: sources.as_ref(), text: String::new(), depth: 0 };
    let Some(wanted) = listing.method else {
        declarations::assembly(&mut printer)?;
        return Ok(printer.text);
    };
    for method in assembly.ids::<MethodDefId>().filter(|&method| selects(assembly, method, wanted))
    {
        printer.blank_line();
        printer.line(format_args!(
            "// in {}",
            Names::new(assembly).definition(assembly.method_owner(method).token())
        ));
        declarations::method(&mut printer, method)?;
    }
    if printer.text.is_empty() {
        bail!("no method is named `{wanted}`");
    }
    Ok(printer.text)
}

struct Printer<'p> {
    assembly: &'p Assembly<'p>,
    sources: Option<&'p code::Sources<'p>>,
    text: String,
    depth: usize,
}

impl Printer<'_> {
    fn line(&mut self, line: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{:indent$}{line}", "", indent = self.depth.min(64) * 2);
    }

    /// Separates two declarations.
    fn blank_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("{\n") && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn open(&mut self, heading: impl Display) {
        self.line(heading);
        self.line('{');
        self.depth += 1;
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.line('}');
    }
}
