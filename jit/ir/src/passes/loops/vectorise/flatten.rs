//! Turns the body of a loop into expressions, which are computed whichever way it would branch.
//!
//! A test that is the same on every iteration is left to the guard, which requires the outcome that
//! has been usual. Any other test that would leave the loop, or throw, becomes an exit.
//!
//! A load may so run where the scalar loop's would not. Its checks cannot vouch for it, since a
//! branch may have let an earlier pass remove them. So the guard tests its index afresh.

use rustc_hash::FxHashMap;

use super::accesses::Accesses;
use super::expressions::Expressions;
use super::paths::{ALL, Alternatives, Flags, Paths};
use crate::decision::Vectorising;
use crate::passes::loops::counted::Counted;
use crate::passes::loops::index::{Element, Index, IndexRanges};
use crate::{
    Access, Block, Check, Condition, Edge, Exit, Function, Op, Place, Ty, Unary, Value, Values,
    Width,
};

#[derive(Default)]
pub struct Flat {
    /// Uniform flags, and whether each must be set. Each is safe to compute if those before hold.
    pub requirements: Vec<(Value, bool)>,
    pub ranges: IndexRanges,
    /// The bounds checks that those two stand for.
    pub hoisted: Vec<(Block, Value)>,
    /// The flags on which an iteration needs the scalar loop.
    pub exits: Vec<Value>,
    pub accesses: Accesses,
    /// What each variable is to be on the next iteration.
    pub nexts: Vec<Value>,
}

pub fn flatten(expressions: &mut Expressions, counted: &Counted) -> Result<Flat, Vectorising> {
    let header = counted.body.header;
    let mut walk = Walk {
        expressions,
        counted,
        flat: Flat::default(),
        flags: Flags::default(),
        meanings: FxHashMap::default(),
        arrivals: FxHashMap::from_iter([(header, vec![(ALL, Values::new())])]),
        paths: ALL,
        surviving: ALL,
        elements: Vec::new(),
    };
    for &block in &counted.body.blocks {
        walk.visit(block)?;
    }
    walk.finish()
}

struct Walk<'a, 'f> {
    expressions: &'a mut Expressions<'f>,
    counted: &'a Counted<'a>,
    flat: Flat,
    flags: Flags,
    /// The expression for each value of the body.
    meanings: FxHashMap<Value, Value>,
    /// The paths along each edge to a block, and what they pass.
    arrivals: FxHashMap<Block, Vec<(Paths, Values)>>,
    /// Those through the current block.
    paths: Paths,
    /// Those that have not ended in an exit.
    surviving: Paths,
    /// The address of each load and store that moves, and the paths that reach it.
    elements: Vec<(Value, Index, Paths)>,
}

impl Walk<'_, '_> {
    fn function(&self) -> &Function {
        self.expressions.function
    }

    fn meanings_of(&self, values: &[Value]) -> Values {
        values.iter().map(|value| *self.meanings.get(value).unwrap_or(value)).collect()
    }

    fn is_conditional(&self, paths: Paths) -> bool {
        self.surviving & !paths != 0 || !self.flat.exits.is_empty()
    }

    fn visit(&mut self, block: Block) -> Result<(), Vectorising> {
        let arrivals = self.arrivals.remove(&block).unwrap_or_default();
        self.paths = arrivals.iter().fold(0, |paths, (more, _)| paths | more);
        if self.paths == 0 {
            return Ok(());
        }
        let data = self.function()[block].clone();
        let makes_call = |&value: &Value| matches!(self.function()[value].op, Op::Call(_));
        if data.weight == 0.0 && data.instructions.iter().any(makes_call) {
            let always = self.expressions.flag(true);
            self.leave_if(always, true);
            self.surviving &= !self.paths;
            return Ok(());
        }
        if block != self.counted.body.header {
            for (position, &parameter) in data.parameters.iter().enumerate() {
                let passed: Alternatives =
                    arrivals.iter().map(|(paths, passed)| (*paths, passed[position])).collect();
                let chosen = self.flags.choose(self.expressions, &passed, self.paths);
                self.meanings.insert(parameter, chosen.expect("a path arrives"));
            }
        }
        for value in data.instructions {
            self.instruction(block, value)?;
        }
        let edges = &data.terminator.edges;
        match data.terminator.exit {
            _ if block == self.counted.latch => {
                self.flat.nexts =
                    self.meanings_of(&edges[self.counted.back_edge].arguments).to_vec();
            }
            Exit::Branch => return self.branch(block),
            Exit::Jump | Exit::Unwind(_) if self.counted.body.contains(edges[0].target) => {
                self.follow(&edges[0], self.paths);
            }
            _ => return Err(Vectorising::Switches),
        }
        Ok(())
    }

    fn follow(&mut self, edge: &Edge, paths: Paths) {
        let passed = self.meanings_of(&edge.arguments);
        self.arrivals.entry(edge.target).or_default().push((paths, passed));
    }

    fn branch(&mut self, block: Block) -> Result<(), Vectorising> {
        let terminator = self.function()[block].terminator.clone();
        let flag = self.meanings_of(&terminator.arguments)[0];
        let flag = self.expressions.test(flag, true);
        let [taken, otherwise] = [&terminator.edges[0], &terminator.edges[1]];
        let stays = |edge: &Edge| self.counted.body.contains(edge.target);
        let is_set = match (stays(taken), stays(otherwise)) {
            (true, true) if self.expressions.is_uniform(flag) => {
                is_usually_taken(self.function(), block)
            }
            (true, true) => {
                let where_set = self.flags.where_set(flag)?;
                self.follow(taken, self.paths & where_set);
                self.follow(otherwise, self.paths & !where_set);
                return Ok(());
            }
            (is_set, _) => is_set,
        };
        self.expect(flag, is_set);
        self.follow(if is_set { taken } else { otherwise }, self.paths);
        Ok(())
    }

    /// Leaves to the scalar loop the iterations on which a value is zero, or else is not. Gives
    /// whether the guard sees to that.
    fn expect(&mut self, value: Value, is_set: bool) -> bool {
        if self.expressions.is_uniform(value) {
            self.flat.requirements.push((value, is_set));
            return true;
        }
        let flag = self.expressions.test(value, is_set);
        if let Some((index, length)) = self.as_range_test(flag) {
            self.flat.ranges.add(index, length);
            return true;
        }
        self.leave_if(value, !is_set);
        false
    }

    /// Recognises `(uint)index < (uint)length`.
    fn as_range_test(&self, flag: Value) -> Option<(Index, Value)> {
        let function = self.function();
        let (index, length) = match (function[flag].op, &function[flag].arguments[..]) {
            (Op::Compare(Condition::Below), &[index, length])
            | (Op::Compare(Condition::Above), &[length, index]) => (index, length),
            _ => return None,
        };
        let index = Index::of(function, index, &|it| self.expressions.is_uniform(it))?;
        let is_range =
            self.expressions.is_uniform(length) && self.counted.keeps_pace(function, &index);
        if is_range { Some((index, length)) } else { None }
    }

    fn leave_if(&mut self, value: Value, is_set: bool) {
        let holds = self.expressions.test(value, is_set);
        let is_here = self.flags.predicate(self.expressions, self.paths, self.surviving);
        let never = self.expressions.flag(false);
        let exit = self.expressions.select(is_here, holds, never);
        self.flat.exits.push(exit);
    }

    fn instruction(&mut self, block: Block, value: Value) -> Result<(), Vectorising> {
        let op = self.function()[value].op;
        let ty = self.function()[value].ty;
        let arguments = self.meanings_of(&self.function()[value].arguments);
        let is_uniform = arguments.iter().all(|&argument| self.expressions.is_uniform(argument));
        let meaning = match op {
            // The vector loop keeps no profile, and the scalar one will see if it is stale.
            Op::Count(_) | Op::CountDown(_) => return Ok(()),
            Op::IsStale => self.expressions.flag(false),
            Op::Check(check) => return self.check(block, value, check, &arguments),
            Op::Load(access) if is_uniform => self.fixed_load(access, arguments[0])?,
            Op::Load(access) => self.load(access, arguments[0])?,
            Op::Store(access) => return self.store(access, arguments[0], arguments[1]),
            Op::Select => self.expressions.select(arguments[0], arguments[1], arguments[2]),
            // A division may have lost its check to a branch.
            Op::Binary(_) if is_uniform && !op.is_speculable(ty) => {
                self.expect(arguments[1], true);
                let divisor = self.function().as_constant(arguments[1]);
                if divisor.is_none_or(|it| it == -1) && self.is_conditional(self.paths) {
                    return Err(Vectorising::MayThrow);
                }
                self.expressions.make(op, ty, &arguments)
            }
            Op::PureCall(_) if !is_uniform => return Err(Vectorising::Calls),
            _ if op.is_pure() => self.expressions.make(op, ty, &arguments),
            Op::Call(_) | Op::New(_) | Op::NewArray(_) => return Err(Vectorising::Calls),
            _ if op.may_throw() => return Err(Vectorising::MayThrow),
            _ if op.synchronizes() => return Err(Vectorising::Synchronizes),
            _ => return Err(Vectorising::NoVectorForm),
        };
        self.meanings.insert(value, meaning);
        Ok(())
    }

    fn check(
        &mut self,
        block: Block,
        value: Value,
        check: Check,
        arguments: &[Value],
    ) -> Result<(), Vectorising> {
        match check {
            Check::Null => _ = self.expect(arguments[0], true),
            Check::Overflow | Check::DivideByZero | Check::Quotient => {
                self.expect(arguments[0], false);
            }
            Check::Bounds => {
                let is_below =
                    self.expressions.compare(Condition::Below, arguments[0], arguments[1]);
                if self.expect(is_below, true) {
                    self.flat.hoisted.push((block, value));
                }
            }
            _ => return Err(Vectorising::MayThrow),
        }
        Ok(())
    }

    /// The length that the index of an element must be under, if its address tells.
    fn length_for(&mut self, address: Value) -> Option<Value> {
        let function = self.function();
        let Op::ElementAddress { place, .. } = function[address].op else { return None };
        let base = function.argument(address, 0);
        if place != Place::Unknown {
            let is_its_length = |&length: &Value| {
                function[length].op == Op::Length && function.argument(length, 0) == base
            };
            let known = self.flat.ranges.0.iter().map(|range| range.length).find(is_its_length);
            return known.or_else(|| Some(self.expressions.make(Op::Length, Ty::I32, &[base])));
        }
        // A slice that the loop itself takes may have lost its check to a branch.
        let length = function.argument(address, 2);
        let is_unsliced = match (function[base].op, function[length].op) {
            _ if self.precedes(base) && self.precedes(length) => true,
            (Op::Load(_), Op::Load(_)) | (Op::Offset(_), Op::Length) => {
                function.argument(base, 0) == function.argument(length, 0)
            }
            _ => false,
        };
        let is_sound = is_unsliced && self.expressions.is_uniform(length);
        if is_sound { Some(length) } else { None }
    }

    fn precedes(&self, value: Value) -> bool {
        self.function()[value].op.is_floating()
            || self.counted.survey.precedes(self.counted.body, value)
    }

    /// A load from the same address on every iteration, which the guard is to make.
    fn fixed_load(&mut self, access: Access, address: Value) -> Result<Value, Vectorising> {
        let base = &self.function()[address];
        // Any other address may be that of a span's first element, with its check gone.
        let is_whole =
            base.op.is_floating() || base.class.is_some() || access.place == Place::Immutable;
        if !is_whole && self.is_conditional(self.paths) {
            let length = self.length_for(address).ok_or(Vectorising::Unbounded)?;
            let length = self.expressions.make(Op::Unary(Unary::ZeroExtend), Ty::I64, &[length]);
            let index = self.function().argument(address, 1);
            let is_below = self.expressions.compare(Condition::Below, index, length);
            self.expect(is_below, true);
        }
        let load = self.expressions.make(Op::Load(access), access.width.ty(), &[address]);
        self.flat.accesses.add_fixed_load(self.expressions.function, load);
        Ok(load)
    }

    fn element(&mut self, access: Access, address: Value) -> Result<Element, Vectorising> {
        let function = self.function();
        let element = Element::of(function, address, &|it| self.expressions.is_uniform(it));
        let element = element.ok_or(Vectorising::Scattered)?;
        if !self.expressions.is_uniform(element.base)
            || !self.counted.keeps_pace(function, &element.index)
        {
            return Err(Vectorising::Scattered);
        }
        if access.width == Width::Reference {
            return Err(Vectorising::References);
        }
        if access.width.size() as u32 != element.size || access.offset != 0 {
            return Err(Vectorising::PartsOfElements);
        }
        self.elements.push((address, element.index.clone(), self.paths));
        Ok(element)
    }

    fn load(&mut self, access: Access, address: Value) -> Result<Value, Vectorising> {
        let element = self.element(access, address)?;
        let held =
            self.flat.accesses.load(self.expressions, element, address, access, self.paths)?;
        Ok(self.flags.choose(self.expressions, &held, self.paths).expect("every path has a value"))
    }

    fn store(&mut self, access: Access, address: Value, value: Value) -> Result<(), Vectorising> {
        let element = self.element(access, address)?;
        self.flat.accesses.store(
            self.expressions.function,
            element,
            address,
            access,
            value,
            self.paths,
        )
    }

    fn finish(mut self) -> Result<Flat, Vectorising> {
        if self.flat.nexts.is_empty() {
            return Err(Vectorising::Calls);
        }
        if self.elements.is_empty() {
            return Err(Vectorising::NoElements);
        }
        for (address, index, paths) in std::mem::take(&mut self.elements) {
            if self.is_conditional(paths) {
                let length = self.length_for(address).ok_or(Vectorising::Unbounded)?;
                self.flat.ranges.add(index, length);
            } else if let Op::Binary(_) = self.function()[address].op {
                // Its elements lie side by side only if no index is negative or wraps round.
                let longest = self.expressions.function.constant(Ty::I32, i32::MAX.into());
                self.flat.ranges.add(index, longest);
            }
        }
        self.flat.accesses.settle_stores(self.expressions, &self.flags, self.surviving);
        Ok(self.flat)
    }
}

/// The lighter of a branch's targets has no other way in, so its weight is that of its edge.
fn is_usually_taken(function: &Function, block: Block) -> bool {
    let weight = |edge: usize| function[function[block].terminator.edges[edge].target].weight;
    let half = function[block].weight / 2.0;
    if weight(0) < weight(1) { weight(0) > half } else { weight(1) <= half }
}
