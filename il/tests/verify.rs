//! The verifier names the method, the offset and the fault; the printer lists what it accepts.

mod sample;

use minics_il::OpCode::*;
use minics_il::*;
use sample::{Parts, program, varied};

fn faults(dll: &[u8]) -> String {
    verify(&Assembly::parse(dll).unwrap(), &[])
        .iter()
        .map(Error::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}

/// `write` leaves one value, which is returned.
#[track_caller]
fn check(write: impl FnOnce(&mut CodeBuilder, &Parts), expected: &str) {
    let image = program(|code, parts| {
        write(code, parts);
        code.ret(true);
    });
    assert_eq!(faults(&image.dll), format!("Program::Main: {expected}"));
}

/// Changes one byte of the code of `varied`, counted from the first instruction with this opcode.
#[track_caller]
fn check_patched(opcode: OpCode, at: usize, byte: u8, expected: &str) {
    let mut dll = program(varied).dll;
    let body = Assembly::parse(&dll).unwrap().method_body(MethodDefId(1)).unwrap().unwrap();
    let offset = body
        .instructions()
        .map(Result::unwrap)
        .find(|found| found.opcode == opcode)
        .unwrap()
        .offset;
    let position = body.code.as_ptr() as usize - dll.as_ptr() as usize + offset as usize + at;
    dll[position] = byte;
    assert_eq!(faults(&dll), format!("Program::Main: {expected}"));
}

#[test]
fn accepts_sound_code() {
    assert_eq!(faults(&program(varied).dll), "");
}

#[test]
fn operands_of_the_wrong_type() {
    check(|code, _| code.load_f64(1.0), "IL_0009: `ret` needs int32, and finds a float");
    check(
        |code, _| {
            code.load_i32(1);
            code.load_i64(1);
            code.op(Add);
        },
        "IL_0003: `add` cannot take int32 and int64",
    );
    check(
        |code, parts| {
            code.op_token(Ldstr, parts.text);
            code.call(Call, parts.twice, 1, true);
        },
        "IL_0005: `call` needs int32, and finds string",
    );
    check(
        |code, parts| {
            code.variable(Ldloc, 2);
            code.op_token(Ldfld, parts.value);
        },
        "IL_0001: `ldfld` needs class Program/Box`1<int32>, and finds class Program",
    );
    check(
        |code, _| {
            code.variable(Ldloca, 0);
            code.op(LdindU1);
        },
        "IL_0002: `ldind.u1` needs int8&, and finds int32&",
    );
}

#[test]
fn operands_that_name_the_wrong_thing() {
    check(|code, _| code.variable(Ldloc, 3), "IL_0000: there is no local 3");
    check(
        |code, parts| code.op_token(Ldsfld, parts.twice),
        "IL_0000: the token 0x06000002 does not name a field",
    );
    check(
        |code, _| code.op_token(Sizeof, TypeRefId(9).token()),
        "IL_0000: the token 0x01000009 does not name a type",
    );
    check(
        |code, parts| code.call(Callvirt, parts.twice, 0, true),
        "IL_0000: `callvirt` names a static method",
    );
    check(
        |code, parts| code.call(Call, parts.twice, 0, true),
        "IL_0000: `call` finds the stack empty",
    );
}

#[test]
fn paths_that_disagree() {
    check(
        |code, _| {
            let join = code.new_label();
            code.op(Ldnull);
            code.variable(Ldloc, 0);
            code.jump(Brtrue, join);
            code.op(Pop);
            code.load_i32(0);
            code.place(join);
        },
        "IL_0005: one path reaches IL_0006 with int32 on the stack, and another with a reference",
    );
}

#[test]
fn control_that_goes_astray() {
    check_patched(
        LeaveS,
        0,
        BrS as u8,
        "IL_001f: control goes out of a protected block or a handler without `leave`",
    );
    check_patched(LeaveS, 1, 0xE2, "IL_001f: a branch goes into the middle of an instruction");
    check_patched(LeaveS, 1, 0x7F, "IL_001f: a branch leaves the method");
    check_patched(LeaveS, 1, 2, "IL_001f: control goes into a handler");
    check_patched(Endfinally, 0, Ret as u8, "IL_002e: `ret` does not belong in this block");
    check_patched(Ret, 0, Nop as u8, "IL_0030: control falls off the end of the method");
    check_patched(Ret, 0, 0xA6, "IL_0030: 0xa6 is not an opcode");
}

#[test]
fn types_that_derive_from_themselves() {
    let mut builder = AssemblyBuilder::new("cycle");
    let class =
        TypeDef { first_field: FieldId(1), first_method: MethodDefId(1), ..TypeDef::default() };
    builder.add(TypeDef { name: "A", extends: TypeDefId(3).token(), ..class });
    builder.add(TypeDef { name: "B", extends: TypeDefId(2).token(), ..class });
    assert_eq!(faults(&builder.finish(None).unwrap().dll), "a type derives from itself");
}

#[test]
fn lists_one_method_with_its_source() {
    let image = program(varied);
    let (assembly, pdb) = (Assembly::parse(&image.dll).unwrap(), Pdb::parse(&image.pdb).unwrap());
    let list = |method| {
        print(
            &assembly,
            &Listing { pdb: Some(&pdb), sources: &[Some("return 1;")], method: Some(method) },
        )
    };
    assert_eq!(list("Program.Main").unwrap(), include_str!("sample/varied.il"));
    assert_eq!(list("gram.Main").unwrap_err().to_string(), "no method is named `gram.Main`");
}
