//! The paths through a loop's body, as truth tables over the flags that it branches on.
//!
//! A flag has a value even on a path that does not test it. No set of paths depends on it there, so
//! neither does anything that is chosen by path.

use super::expressions::Expressions;
use crate::Value;
use crate::decision::Vectorising;

/// A bit for each choice of values for the flags.
pub type Paths = u64;

pub const ALL: Paths = Paths::MAX;

/// The paths on which each flag is set.
const WHERE_SET: [Paths; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// What a value is on each of some disjoint sets of paths.
pub type Alternatives = Vec<(Paths, Value)>;

/// The flags, in the order in which the body tests them.
#[derive(Default)]
pub struct Flags(Vec<Value>);

impl Flags {
    pub fn where_set(&mut self, flag: Value) -> Result<Paths, Vectorising> {
        if !self.0.contains(&flag) {
            self.0.push(flag);
        }
        let mut tables = self.0.iter().zip(WHERE_SET);
        let table = tables.find(|&(&known, _)| known == flag).map(|(_, paths)| paths);
        table.ok_or(Vectorising::Branches { limit: WHERE_SET.len() })
    }

    /// An expression that has the right alternative on each of the `wanted` paths that has one.
    pub fn choose(
        &self,
        expressions: &mut Expressions,
        alternatives: &[(Paths, Value)],
        wanted: Paths,
    ) -> Option<Value> {
        self.choose_from(0, expressions, alternatives, wanted)
    }

    fn choose_from(
        &self,
        flag: usize,
        expressions: &mut Expressions,
        alternatives: &[(Paths, Value)],
        wanted: Paths,
    ) -> Option<Value> {
        let mut possible = alternatives.iter().filter(|(paths, _)| paths & wanted != 0);
        let &(_, first) = possible.next()?;
        if possible.all(|&(_, other)| other == first) {
            return Some(first);
        }
        let set = self.choose_from(flag + 1, expressions, alternatives, wanted & WHERE_SET[flag]);
        let clear =
            self.choose_from(flag + 1, expressions, alternatives, wanted & !WHERE_SET[flag]);
        match (set, clear) {
            (Some(set), Some(clear)) => Some(expressions.select(self.0[flag], set, clear)),
            _ => set.or(clear),
        }
    }

    /// A flag that tells which of the `wanted` paths are among some others.
    pub fn predicate(&self, expressions: &mut Expressions, paths: Paths, wanted: Paths) -> Value {
        let clear = expressions.flag(false);
        let alternatives = [(paths, expressions.flag(true)), (!paths, clear)];
        self.choose(expressions, &alternatives, wanted).unwrap_or(clear)
    }
}
