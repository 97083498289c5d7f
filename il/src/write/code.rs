//! An assembler for one method. It picks short forms, turns a jump out of a protected region into
//! `leave`, drops what cannot be reached and finds the depth of the stack.

use super::layout;
use crate::error::Result;
use crate::{ExceptionRegion, ExpressionSpan, Handler, OpCode, SequencePoint, SourceSpan, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub(super) u32);

/// Assembled code, for [`super::AssemblyBuilder::add_body`] or a [`super::BodyBuffer`].
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub(crate) bytes: Vec<u8>,
    pub(crate) max_stack: u16,
    pub(crate) regions: Vec<ExceptionRegion>,
    pub(crate) points: Vec<SequencePoint>,
    pub(crate) expressions: Vec<(u32, ExpressionSpan)>,
    /// The offsets of the operands that are deferred tokens.
    pub(crate) deferred: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    /// `operand` holds as many bytes as the opcode takes.
    Plain {
        opcode: OpCode,
        operand: u64,
        pops: u32,
        pushes: u8,
    },
    /// The opcode is the long form.
    Jump {
        opcode: OpCode,
        target: Label,
    },
    Switch(Box<[Label]>),
    Point(Option<SourceSpan>),
    /// The source of the next instruction: an index into `expressions`.
    Expression(usize),
    /// The start of a protected block, from which its handlers can be reached.
    Try,
}

/// An exception region, by the indices of items.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub kind: Handler,
    pub protected: std::ops::Range<usize>,
    /// Where the filter starts, or else the handler.
    pub entry: usize,
    pub handler: std::ops::Range<usize>,
}

#[derive(Debug)]
pub struct CodeBuilder {
    pub(super) items: Vec<Item>,
    /// The index of the item that follows each label.
    pub(super) labels: Vec<Option<usize>>,
    pub(super) regions: Vec<Region>,
    pub(super) expressions: Vec<ExpressionSpan>,
    /// The `try` statements that are open, each with its region under construction.
    open: Vec<Region>,
    /// Whether a label stands before the next instruction.
    labelled: bool,
}

impl Default for CodeBuilder {
    /// With room for a method of the usual size.
    fn default() -> Self {
        let (items, expressions) = (Vec::with_capacity(128), Vec::with_capacity(32));
        CodeBuilder {
            items,
            labels: Vec::new(),
            regions: Vec::new(),
            expressions,
            open: Vec::new(),
            labelled: false,
        }
    }
}

impl CodeBuilder {
    fn plain(&mut self, opcode: OpCode, operand: u64) {
        let (pops, pushes) = opcode.stack_effect();
        self.push(Item::Plain { opcode, operand, pops: pops.into(), pushes });
    }

    fn push(&mut self, instruction: Item) {
        self.labelled = false;
        self.items.push(instruction);
    }

    /// An instruction with no operand.
    pub fn op(&mut self, opcode: OpCode) {
        self.plain(opcode, 0);
    }

    pub fn op_token(&mut self, opcode: OpCode, token: Token) {
        self.plain(opcode, token.0.into());
    }

    /// `call`, `callvirt` or `newobj`.
    pub fn call(&mut self, opcode: OpCode, method: Token, pops: usize, pushes: bool) {
        self.push(Item::Plain {
            opcode,
            operand: method.0.into(),
            pops: pops as u32,
            pushes: pushes.into(),
        });
    }

    pub fn ret(&mut self, with_value: bool) {
        self.push(Item::Plain {
            opcode: OpCode::Ret,
            operand: 0,
            pops: with_value.into(),
            pushes: 0,
        });
    }

    /// The shortest form of `ldarg`, `ldarga`, `starg`, `ldloc`, `ldloca` or `stloc`.
    pub fn variable(&mut self, opcode: OpCode, number: u16) {
        let code = match (opcode, number) {
            (OpCode::Ldarg, 0..4) => OpCode::Ldarg0 as u16 + number,
            (OpCode::Ldloc, 0..4) => OpCode::Ldloc0 as u16 + number,
            (OpCode::Stloc, 0..4) => OpCode::Stloc0 as u16 + number,
            (_, 0..256) => {
                (opcode as u16).wrapping_sub(OpCode::Ldarg as u16 - OpCode::LdargS as u16)
            }
            _ => opcode as u16,
        };
        self.plain(OpCode::from_code(code).unwrap_or(opcode), number.into());
    }

    pub fn load_i32(&mut self, value: i32) {
        let opcode = match value {
            -1..=8 => OpCode::from_code((OpCode::LdcI40 as i32 + value) as u16),
            _ => i8::try_from(value).is_ok().then_some(OpCode::LdcI4S),
        };
        self.plain(opcode.unwrap_or(OpCode::LdcI4), value as u64);
    }

    pub fn load_i64(&mut self, value: i64) {
        match i32::try_from(value) {
            Ok(small) => {
                self.load_i32(small);
                self.op(OpCode::ConvI8);
            }
            Err(_) => self.plain(OpCode::LdcI8, value as u64),
        }
    }

    pub fn load_f32(&mut self, value: f32) {
        self.plain(OpCode::LdcR4, value.to_bits().into());
    }

    pub fn load_f64(&mut self, value: f64) {
        self.plain(OpCode::LdcR8, value.to_bits());
    }

    pub fn new_label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() as u32 - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label.0 as usize] = Some(self.items.len());
        self.labelled = true;
    }

    /// The long form of `br` or of a conditional branch.
    pub fn jump(&mut self, opcode: OpCode, target: Label) {
        self.push(Item::Jump { opcode, target });
    }

    pub fn switch(&mut self, targets: Box<[Label]>) {
        self.push(Item::Switch(targets));
    }

    /// What follows comes from this statement, or from no source.
    pub fn sequence_point(&mut self, span: Option<SourceSpan>) {
        self.items.push(Item::Point(span));
    }

    /// The next instruction, with its prefixes, evaluates this expression.
    pub fn expression(&mut self, span: ExpressionSpan) {
        self.items.push(Item::Expression(self.expressions.len()));
        self.expressions.push(span);
    }

    /// Opens a `try`. It has either a `finally`, or any number of catches and filters. Control must
    /// not fall out of the block or of a handler.
    pub fn begin_try(&mut self) {
        // A jump from inside the block to a label just before it must leave the block.
        if self.labelled {
            self.op(OpCode::Nop);
        }
        let start = self.items.len();
        self.items.push(Item::Try);
        self.open.push(Region {
            kind: Handler::Fault,
            protected: start..start,
            entry: start,
            handler: start..start,
        });
    }

    /// Starts a handler of the innermost `try`. For a filter, this is where the filter starts, and
    /// the offset in `kind` is ignored.
    pub fn begin_handler(&mut self, kind: Handler) {
        if let Some(region) = self.end_block() {
            let entry = self.items.len();
            self.open.push(Region { kind, entry, handler: entry..entry, ..region });
        }
    }

    /// Emits `endfilter`; the filter's handler follows.
    pub fn end_filter(&mut self) {
        self.op(OpCode::Endfilter);
        if let Some(region) = self.open.last_mut() {
            region.handler.start = self.items.len();
        }
    }

    pub fn end_try(&mut self) {
        self.end_block();
    }

    /// Ends the protected block or the handler that is open.
    fn end_block(&mut self) -> Option<Region> {
        let mut region = self.open.pop()?;
        self.route_exits(region.entry);
        if region.protected.is_empty() {
            region.protected.end = self.items.len();
        } else {
            region.handler.end = self.items.len();
            self.regions.push(region.clone());
        }
        Some(region)
    }

    /// Makes each jump out of the items from `start` on a `leave`, by way of a new one at their end
    /// if need be.
    fn route_exits(&mut self, start: usize) {
        let mut exits: indexmap::IndexMap<u32, Label> = indexmap::IndexMap::new();
        let labels = &mut self.labels;
        for item in &mut self.items[start..] {
            let is_outside = |label: Label, labels: &[Option<usize>]| {
                labels[label.0 as usize].is_none_or(|at| at < start)
            };
            let targets = match item {
                Item::Jump { opcode: opcode @ (OpCode::Br | OpCode::Leave), target } => {
                    if is_outside(*target, labels) {
                        *opcode = OpCode::Leave;
                    }
                    continue;
                }
                Item::Jump { target, .. } => std::slice::from_mut(target),
                Item::Switch(targets) => targets,
                _ => continue,
            };
            for target in targets {
                if is_outside(*target, labels) {
                    *target = *exits.entry(target.0).or_insert_with(|| {
                        labels.push(None);
                        Label(labels.len() as u32 - 1)
                    });
                }
            }
        }
        for (outside, exit) in exits {
            self.place(exit);
            self.jump(OpCode::Leave, Label(outside));
        }
    }

    /// Fails if the code is not well formed: a label is never placed, or the stack does not
    /// balance.
    pub fn finish(self) -> Result<Code> {
        layout::lay_out(self)
    }
}
