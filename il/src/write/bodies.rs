//! Method bodies that are encoded before the assembly that will hold them exists.

use super::Code;
use crate::pdb::MethodDebug;
use crate::{MethodBody, Token};

/// Any token in these may be a [`Token::deferred`], which
/// [`AssemblyBuilder::add_bodies`](super::AssemblyBuilder::add_bodies) replaces.
#[derive(Debug, Default)]
pub struct BodyBuffer {
    pub(super) content: Vec<u8>,
    /// Where `content` holds deferred tokens.
    deferred: Vec<u32>,
    pub(super) bodies: Vec<BufferedBody>,
}

#[derive(Debug)]
pub(super) struct BufferedBody {
    pub start: u32,
    pub debug: MethodDebug,
}

impl BodyBuffer {
    /// `locals` is the signature of the locals, or nil if there are none.
    pub fn add<'n>(
        &mut self,
        code: Code,
        locals: Token,
        names: impl IntoIterator<Item = Option<&'n str>>,
    ) {
        let debug = MethodDebug::new(&code, locals, names);
        let body = MethodBody {
            code: &code.bytes,
            max_stack: code.max_stack,
            init_locals: locals != Token::NIL,
            locals,
            regions: code.regions,
        };
        let (start, code_start) = body.encode(&mut self.content, |token, offset| {
            if token.is_deferred() {
                self.deferred.push(offset as u32);
            }
        });
        self.deferred.extend(code.deferred.iter().map(|&offset| code_start as u32 + offset));
        self.bodies.push(BufferedBody { start: start as u32, debug });
    }

    /// Replaces each deferred token with the one at its index.
    pub(super) fn resolve(&mut self, tokens: &[Token]) {
        for offset in self.deferred.drain(..) {
            let operand = &mut self.content[offset as usize..][..4];
            let index = u32::from_le_bytes([operand[0], operand[1], operand[2], 0]);
            operand.copy_from_slice(&tokens[index as usize].0.to_le_bytes());
        }
        for BufferedBody { debug, .. } in &mut self.bodies {
            if debug.signature.is_deferred() {
                debug.signature = tokens[debug.signature.row() as usize];
            }
        }
    }
}
