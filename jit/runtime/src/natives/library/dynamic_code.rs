//! `Minics.Emit.DynamicCode`: the door through which the class library adds methods to the program.

use super::marshal::{Span, Text};
use crate::loader::dynamic::DynamicMethod;
use crate::loader::tokens::Member;
use crate::loader::{Entry, Method, Signature, Type};
use crate::natives::TypeHandle;
use crate::process::Runtime;
use crate::process::thread::on_service_stack;

fn member_named(owner: Type, name: &str) -> Option<Member> {
    let method = owner.method(name).map(Member::Method);
    method.or_else(|_| owner.field(name).map(Member::Field)).ok()
}

/// That of a static method which a delegate of this type calls with its target first.
fn closed_signature(delegate: Type, target: Type) -> Option<Signature> {
    let invoke = delegate.invoke_method().and_then(Method::signature).ok()?;
    let parameters = std::iter::once(target).chain(invoke.parameters.iter().copied()).collect();
    Some(Signature { has_this: false, parameters, returns: invoke.returns })
}

fn split(text: &[u16], ends: &[u32]) -> Vec<Vec<u16>> {
    let starts = std::iter::once(&0).chain(ends);
    starts.zip(ends).map(|(&start, &end)| text[start as usize..end as usize].to_vec()).collect()
}

natives! {
    "DynamicCode.Capacity" => fn capacity() -> i64 {
        Runtime::current().loader().backend().code_capacity() as i64
    }
    "DynamicCode.MemberToken" => fn member_token(owner: TypeHandle, name: Text) -> u32 {
        let member = on_service_stack(|| member_named(owner.get(), &name.decode()));
        member.map_or(0, |member| member.dynamic_token().0)
    }
    "DynamicCode.Define" => fn define(
        code: Span<u8>,
        locals: Span<TypeHandle>,
        literal_ends: Span<u32>,
        literals: Text,
        owner: TypeHandle,
        name: Text,
        delegate: TypeHandle,
        target: TypeHandle
    ) -> usize {
        on_service_stack(|| {
            let Some(signature) = closed_signature(delegate.get(), target.get()) else { return 0 };
            let method = DynamicMethod {
                name: name.decode(),
                signature,
                locals: locals.items().iter().map(|local| local.get()).collect(),
                code: code.items().to_vec(),
                literals: split(literals.units(), literal_ends.items()),
            };
            Method::dynamic(owner.get(), method).entry(Entry::Direct)
        })
    }
}
