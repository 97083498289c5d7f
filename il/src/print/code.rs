//! A method's locals, instructions and protected regions.

use std::collections::BTreeMap;

use super::Printer;
use super::names::{Names, identifier, string};
use crate::error::Result;
use crate::opcode::OperandKind;
use crate::{
    Assembly, Handler, Instruction, MethodBody, MethodDefId, OpCode, Operand, Pdb, SourceSpan,
    source_lines,
};

/// A longer source line is cut to this many characters.
const MAX_QUOTE: usize = 160;

pub(super) struct Sources<'s> {
    pdb: &'s Pdb<'s>,
    lines: Vec<Vec<&'s str>>,
}

impl<'s> Sources<'s> {
    pub fn new(pdb: &'s Pdb<'s>, texts: &[Option<&'s str>]) -> Self {
        let lines = |text: &'s str| source_lines(text).collect();
        Sources {
            pdb,
            lines: texts.iter().map(|text| text.map(lines).unwrap_or_default()).collect(),
        }
    }

    fn quote(&self, span: SourceSpan) -> String {
        let path = self.pdb.path(span.document);
        let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let lines = self.lines.get((span.document.0 as usize).wrapping_sub(1));
        let text = lines
            .and_then(|lines| lines.get((span.line as usize).wrapping_sub(1)))
            .map_or("", |line| line.trim());
        let end = text.char_indices().nth(MAX_QUOTE).map_or(text.len(), |(end, _)| end);
        let comment = format!(
            "// {file}:{}  {}{}",
            span.line,
            &text[..end],
            if end < text.len() { "..." } else { "" }
        );
        comment.trim_end().replace(char::is_control, " ")
    }
}

pub(super) fn body(printer: &mut Printer<'_>, id: MethodDefId) -> Result<()> {
    let (assembly, sources) = (printer.assembly, printer.sources);
    let Some(body) = assembly.method_body(id)? else { return Ok(()) };
    let names = Names::in_method(assembly, id);
    printer.line(format_args!(".maxstack {}", body.max_stack));
    let variables = Variables::new(assembly, sources, id)?;
    locals(printer, &names, &body, &variables)?;

    let mut points = sources
        .map(|sources| sources.pdb.sequence_points(id))
        .unwrap_or_default()
        .into_iter()
        .peekable();
    let mut quoted = None;
    let mut blocks = blocks(&names, &body)?.into_iter().peekable();
    let mut ends: Vec<u32> = Vec::new();
    for instruction in body.instructions() {
        let instruction = instruction?;
        while let Some(((_, end), heading)) =
            blocks.next_if(|((start, _), _)| *start <= instruction.offset)
        {
            printer.open(heading);
            ends.push(end.0);
        }
        while let Some(point) = points.next_if(|point| point.offset <= instruction.offset) {
            if let (Some(span), Some(sources)) = (point.span, sources)
                && quoted.replace((span.document, span.line)) != Some((span.document, span.line))
            {
                printer.line(sources.quote(span));
            }
        }
        let text =
            format!("IL_{:04x}:  {}", instruction.offset, spell(assembly, &names, &instruction)?);
        match variables.name_in(instruction.clone().widened()) {
            Some(name) => printer.line(format_args!("{text:<26} // {}", identifier(name))),
            None => printer.line(text),
        }
        while ends.pop_if(|end| *end <= instruction.next).is_some() {
            printer.close();
        }
    }
    Ok(())
}

/// The names of a method's arguments and locals, by number.
struct Variables<'v> {
    arguments: BTreeMap<u16, &'v str>,
    locals: BTreeMap<u16, &'v str>,
}

impl<'v> Variables<'v> {
    fn new(
        assembly: &Assembly<'v>,
        sources: Option<&Sources<'v>>,
        id: MethodDefId,
    ) -> Result<Self> {
        let first = u16::from(!assembly.method_signature(id)?.has_this);
        let parameters = assembly
            .params_of(id)
            .map(|param| assembly.param(param))
            .filter(|row| row.sequence > 0);
        let this = (first == 0).then_some((0, "this"));
        Ok(Variables {
            arguments: parameters.map(|row| (row.sequence - first, row.name)).chain(this).collect(),
            locals: sources.into_iter().flat_map(|sources| sources.pdb.local_names(id)).collect(),
        })
    }

    fn name_in(&self, instruction: Instruction) -> Option<&'v str> {
        let Operand::Variable(number) = instruction.operand else { return None };
        let is_local = matches!(instruction.opcode, OpCode::Ldloc | OpCode::Ldloca | OpCode::Stloc);
        if is_local { &self.locals } else { &self.arguments }.get(&number).copied()
    }
}

fn locals(
    printer: &mut Printer<'_>,
    names: &Names<'_>,
    body: &MethodBody<'_>,
    variables: &Variables<'_>,
) -> Result<()> {
    let types = printer.assembly.locals(body)?;
    if types.is_empty() {
        return Ok(());
    }
    printer.line(if body.init_locals { ".locals init (" } else { ".locals (" });
    for (number, ty) in (0..=u16::MAX).zip(&types) {
        let name = variables
            .locals
            .get(&number)
            .map(|name| format!(" {}", identifier(name)))
            .unwrap_or_default();
        let comma = if usize::from(number) + 1 < types.len() { "," } else { "" };
        printer.line(format_args!("  [{number}] {}{name}{comma}", names.ty(ty)));
    }
    printer.line(')');
    Ok(())
}

/// The heading of each block, by its start and then outermost first. Handlers of one `try` share
/// its block.
type Blocks = BTreeMap<(u32, std::cmp::Reverse<u32>), String>;

fn blocks(names: &Names<'_>, body: &MethodBody<'_>) -> Result<Blocks> {
    let mut blocks = Blocks::new();
    let mut add = |start: u32, end: u32, heading: &str| {
        blocks.insert((start, std::cmp::Reverse(end)), heading.to_owned())
    };
    for region in &body.regions {
        add(region.protected.start, region.protected.end, ".try");
        let heading = match region.kind {
            Handler::Catch(class) => &format!("catch {}", names.token(class)?),
            Handler::Filter(start) => {
                add(start, region.handler.start, "filter");
                "// its handler"
            }
            Handler::Finally => "finally",
            Handler::Fault => "fault",
        };
        add(region.handler.start, region.handler.end, heading);
    }
    Ok(blocks)
}

/// The offset and the text of each instruction of a method. The assembly must be valid.
pub fn print_instructions(
    assembly: &Assembly<'_>,
    method: MethodDefId,
) -> Result<Vec<(u32, String)>> {
    let names = Names::in_method(assembly, method);
    let instructions =
        assembly.method_body(method)?.into_iter().flat_map(|body| body.instructions());
    instructions
        .map(|found| found.and_then(|found| Ok((found.offset, spell(assembly, &names, &found)?))))
        .collect()
}

fn spell(assembly: &Assembly<'_>, names: &Names<'_>, instruction: &Instruction) -> Result<String> {
    let (name, operand) = (instruction.opcode.name(), operand(assembly, names, instruction)?);
    Ok(if operand.is_empty() { name.to_owned() } else { format!("{name:<10} {operand}") })
}

fn operand(
    assembly: &Assembly<'_>,
    names: &Names<'_>,
    instruction: &Instruction,
) -> Result<String> {
    let label = |target: &u32| format!("IL_{target:04x}");
    Ok(match &instruction.operand {
        Operand::None => String::new(),
        Operand::I32(value) => value.to_string(),
        Operand::I64(value) => value.to_string(),
        Operand::F32(value) => format!("{value:?}"),
        Operand::F64(value) => format!("{value:?}"),
        Operand::Variable(number) => number.to_string(),
        Operand::Target(target) => label(target),
        Operand::Switch(targets) => {
            format!("({})", targets.iter().map(label).collect::<Vec<_>>().join(", "))
        }
        Operand::Token(token) if instruction.opcode.operand_kind() == OperandKind::String => {
            string(&assembly.user_string(*token)?)
        }
        Operand::Token(token) => names.token(*token)?,
    })
}
