//! Small assemblies, written with the builder.

use minics_il::*;

pub const INT: TypeSig = TypeSig::Primitive(Primitive::I4);

/// What the code of `Program.Main` can refer to.
pub struct Parts {
    pub object: Token,
    /// `class Box<T> { T value; }`, as `Box<int>.value`.
    pub value: Token,
    /// `static extern int Twice(int)`.
    pub twice: Token,
    pub text: Token,
}

/// A program whose `static int Main()` has an `int`, a `Box<int>` and a `Program` as locals.
pub fn program(write: impl FnOnce(&mut CodeBuilder, &Parts)) -> Image {
    let mut builder = AssemblyBuilder::new("sample");
    builder.add_document("sample.cs", Some(&minics_il::source_hash("return 1;")));
    let scope =
        builder.add(AssemblyRef { name: "System.Runtime", ..AssemblyRef::default() }).token();
    let object = builder.add(TypeRef { scope, namespace: "System", name: "Object" }).token();
    let class = TypeDef {
        extends: object,
        first_field: FieldId(1),
        first_method: MethodDefId(1),
        ..TypeDef::default()
    };
    let program = builder.add(TypeDef { name: "Program", ..class });
    let flags = TypeFlags::with_access(Access::Public, true);
    let nested =
        builder.add(TypeDef { flags, name: "Box`1", first_method: MethodDefId(3), ..class });
    builder.add(NestedClass { nested, enclosing: program });
    builder.add(GenericParam { owner: nested.token(), name: "T", ..GenericParam::default() });
    let signature = &TypeSig::TypeParam(0).encode_field();
    builder.add(Field { name: "value", signature, ..Field::default() });
    let boxed =
        TypeSig::Named { token: nested.token(), is_value_type: false, arguments: vec![INT] };
    let parent = builder.add(TypeSpec { signature: &boxed.encode() }).token();
    let parts = Parts {
        object,
        value: builder.add(MemberRef { parent, name: "value", signature }).token(),
        twice: MethodDefId(2).token(),
        text: builder.add_string(&[u16::from(b'a'), u16::from(b'\n')]).unwrap(),
    };

    let mut code = CodeBuilder::default();
    code.sequence_point(Some(SourceSpan {
        document: DocumentId(1),
        line: 1,
        column: 1,
        end_line: 1,
        end_column: 10,
    }));
    write(&mut code, &parts);
    let locals = [
        INT,
        boxed,
        TypeSig::Named { token: program.token(), is_value_type: false, arguments: Vec::new() },
    ];
    let rva = builder.add_body(
        MethodDefId(1),
        code.finish().unwrap(),
        &locals,
        &[Some("count"), None, None],
    );
    let method =
        MethodDef { flags: MethodFlags::STATIC, first_param: ParamId(1), ..MethodDef::default() };
    let signature = |parameters| {
        MethodSig { has_this: false, generic_arity: 0, returns: INT, parameters }.encode()
    };
    builder.add(MethodDef { rva, name: "Main", signature: &signature(vec![]), ..method });
    builder.add(MethodDef { name: "Twice", signature: &signature(vec![INT]), ..method });
    builder.finish(Some(MethodDefId(1))).unwrap()
}

/// Sound code with each kind of operand and of handler.
pub fn varied(code: &mut CodeBuilder, parts: &Parts) {
    let (again, end) = (code.new_label(), code.new_label());
    code.begin_try();
    code.place(again);
    code.begin_try();
    code.variable(OpCode::Ldloc, 1);
    code.op_token(OpCode::Ldfld, parts.value);
    code.call(OpCode::Call, parts.twice, 1, true);
    code.switch([again, end].into());
    code.op_token(OpCode::Ldstr, parts.text);
    code.op(OpCode::Throw);
    code.begin_handler(Handler::Filter(0));
    code.op(OpCode::Ldnull);
    code.op(OpCode::CgtUn);
    code.end_filter();
    code.op(OpCode::Pop);
    code.jump(OpCode::Br, end);
    code.begin_handler(Handler::Catch(parts.object));
    code.op(OpCode::Pop);
    code.op(OpCode::Rethrow);
    code.end_try();
    code.begin_handler(Handler::Finally);
    code.op(OpCode::Endfinally);
    code.end_try();
    code.place(end);
    code.variable(OpCode::Ldloc, 0);
    code.ret(true);
}
