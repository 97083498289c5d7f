//! What the writer is given, the reader gives back.

use minics_il::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(335),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn type_token() -> impl Strategy<Value = Token> {
    let row = prop_oneof![1..64u32, 1..8192u32, 1..0x0100_0000u32];
    (row, any::<bool>())
        .prop_map(|(row, own)| if own { TypeDefId(row).token() } else { TypeRefId(row).token() })
}

fn type_sig() -> impl Strategy<Value = TypeSig> {
    let leaf = prop_oneof![
        prop::sample::select(
            &[Primitive::Bool, Primitive::I4, Primitive::U, Primitive::String][..]
        )
        .prop_map(TypeSig::Primitive),
        (0..0x2000_0000u32).prop_map(TypeSig::TypeParam),
        (0..300u32).prop_map(TypeSig::MethodParam),
    ];
    leaf.prop_recursive(5, 40, 4, |inner| {
        prop_oneof![
            (type_token(), any::<bool>(), vec(inner.clone(), 0..4)).prop_map(
                |(token, is_value_type, arguments)| TypeSig::Named {
                    token,
                    is_value_type,
                    arguments
                }
            ),
            inner.clone().prop_map(|ty| TypeSig::SzArray(Box::new(ty))),
            inner.clone().prop_map(|ty| TypeSig::ByRef(Box::new(ty))),
            (inner.clone(), 1..=32u32)
                .prop_map(|(ty, rank)| TypeSig::Array { element: Box::new(ty), rank }),
            (any::<bool>(), type_token(), inner).prop_map(|(required, modifier, ty)| {
                TypeSig::Modified { required, modifier, inner: Box::new(ty) }
            }),
        ]
    })
}

fn constant() -> impl Strategy<Value = ConstantValue> {
    prop_oneof![
        Just(ConstantValue::Null),
        any::<bool>().prop_map(ConstantValue::Bool),
        any::<i8>().prop_map(ConstantValue::I1),
        any::<u16>().prop_map(ConstantValue::Char),
        any::<i32>().prop_map(ConstantValue::I4),
        any::<u64>().prop_map(ConstantValue::U8),
        (-1e300..1e300).prop_map(ConstantValue::R8),
        vec(any::<u16>(), 0..200).prop_map(ConstantValue::String),
    ]
}

fn span() -> impl Strategy<Value = SourceSpan> {
    (1..=2u32, 1..100_000u32, 1..300u32, 0..3u32, 1..300u32).prop_map(
        |(document, line, column, lines, width)| SourceSpan {
            document: DocumentId(document),
            line,
            column,
            end_line: line + lines,
            end_column: if lines == 0 { column + width } else { width },
        },
    )
}

const STATIC: MethodFlags = MethodFlags::STATIC;

fn action() -> Vec<u8> {
    MethodSig { has_this: false, generic_arity: 0, returns: TypeSig::VOID, parameters: Vec::new() }
        .encode()
}

fn add_class(builder: &mut AssemblyBuilder, namespace: &str, name: &str) -> TypeDefId {
    let (first_field, first_method) = (builder.next_id(), builder.next_id());
    builder.add(TypeDef { namespace, name, first_field, first_method, ..TypeDef::default() })
}

fn with_method(mut builder: AssemblyBuilder, code: CodeBuilder) -> Image {
    let rva = builder.add_body(MethodDefId(1), code.finish().unwrap(), &[], &[]);
    builder.add(MethodDef {
        rva,
        flags: STATIC,
        name: "M",
        signature: &action(),
        first_param: ParamId(1),
        ..MethodDef::default()
    });
    builder.finish(None).unwrap()
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn signatures(returns in type_sig(), parameters in vec(type_sig(), 0..4), has_this: bool, generic_arity in 0..200u32) {
        prop_assert_eq!(TypeSig::decode(&returns.encode()).unwrap(), returns.clone());
        prop_assert_eq!(MemberSig::decode(&returns.encode_field()).unwrap(), MemberSig::Field(returns.clone()));
        prop_assert_eq!(TypeSig::decode_locals(&TypeSig::encode_locals(&parameters)).unwrap(), parameters.clone());
        let method = MethodSig { has_this, generic_arity, returns, parameters };
        prop_assert_eq!(MethodSig::decode(&method.encode()).unwrap(), method);
    }

    #[test]
    fn types_and_their_fields(classes in vec(("[a-cé見]{0,2}", vec(("[a-z<>𝒳]{1,8}", constant()), 0..5)), 0..12)) {
        let mut builder = AssemblyBuilder::new("rows");
        let signature = &TypeSig::Primitive(Primitive::Object).encode_field();
        let mut constants = Vec::new();
        for (index, (namespace, fields)) in classes.iter().enumerate() {
            add_class(&mut builder, namespace, &format!("C{index}"));
            constants.extend(fields.iter().map(|(name, value)| (builder.add(Field { name, signature, ..Field::default() }), value)));
        }
        // The writer sorts these.
        constants.iter().rev().for_each(|(field, value)| builder.add_constant(field.token(), value));
        let image = builder.finish(None).unwrap();

        let assembly = Assembly::parse(&image.dll).unwrap();
        assembly.validate().unwrap();
        for (index, (namespace, fields)) in classes.iter().enumerate() {
            let class = assembly.find_type(namespace, &format!("C{index}")).unwrap();
            let read = assembly.fields_of(class).map(|id| (assembly.field(id).name.to_owned(), assembly.constant_of(id).unwrap()));
            prop_assert_eq!(&read.collect::<Vec<_>>(), fields);
            prop_assert!(assembly.fields_of(class).all(|id| assembly.field_owner(id) == class));
        }
        prop_assert_eq!(assembly.find_type("", "Absent"), None);
    }

    /// Block `n` starts by loading `n`, so a branch's target says which label it went to.
    #[test]
    fn branches_reach_their_labels(blocks in vec((0..70usize, any::<prop::sample::Index>()), 1..20)) {
        let mut code = CodeBuilder::default();
        let labels: Vec<Label> = blocks.iter().map(|_| code.new_label()).collect();
        for (number, (padding, target)) in blocks.iter().enumerate() {
            code.place(labels[number]);
            code.load_i32(number as i32);
            (0..*padding).for_each(|_| code.op(OpCode::Nop));
            code.jump(OpCode::Brtrue, *target.get(&labels));
        }
        code.ret(false);
        let image = with_method(AssemblyBuilder::new("branches"), code);

        let assembly = Assembly::parse(&image.dll).unwrap();
        let body = assembly.method_body(MethodDefId(1)).unwrap().unwrap();
        let branches: Vec<Instruction> = body.instructions().map(Result::unwrap).filter(|i| !i.targets().is_empty()).collect();
        prop_assert_eq!(branches.len(), blocks.len());
        for (branch, (_, target)) in branches.iter().zip(&blocks) {
            let first = Instructions::new(body.code, branch.targets()[0]).next().unwrap().unwrap().widened();
            prop_assert_eq!(first.operand, Operand::I32(target.index(blocks.len()) as i32));
            let distance = i64::from(branch.targets()[0]) - i64::from(branch.next);
            prop_assert_eq!(branch.opcode == OpCode::BrtrueS, i8::try_from(distance).is_ok());
        }
    }

    #[test]
    fn source_positions(points in vec((prop::option::of(span()), span(), prop::option::of(span())), 1..20)) {
        let mut builder = AssemblyBuilder::new("lines");
        builder.add_document("/my files/見本.cs", Some(&minics_il::source_hash("one")));
        builder.add_document("b.cs", Some(&minics_il::source_hash("two")));
        let mut code = CodeBuilder::default();
        for &(statement, whole, subject) in &points {
            code.sequence_point(statement);
            code.expression(ExpressionSpan { whole, subject });
            code.op(OpCode::Nop);
        }
        code.ret(false);
        let image = with_method(builder, code);

        let pdb = Pdb::parse(&image.pdb).unwrap();
        prop_assert!(pdb.matches(&Assembly::parse(&image.dll).unwrap()));
        prop_assert_eq!(pdb.documents().map(|id| pdb.path(id)).collect::<Vec<_>>(), ["/my files/見本.cs", "b.cs"]);
        prop_assert!(pdb.is_source(DocumentId(2), "two") && !pdb.is_source(DocumentId(2), "one"));
        let mut last = None;
        for (offset, &(statement, whole, subject)) in (0..).zip(&points) {
            last = statement.or(last);
            prop_assert_eq!(pdb.location(MethodDefId(1), offset), last);
            prop_assert_eq!(pdb.expression(MethodDefId(1), offset), Some(ExpressionSpan { whole, subject }));
        }
        prop_assert_eq!(pdb.expression(MethodDefId(1), points.len() as u32), None);
    }
}

/// Indices widen at these sizes: first the coded ones, by their tag bits, then the plain ones and
/// the heaps.
#[test]
fn tables_and_heaps_on_each_side_of_a_wider_index() {
    for count in [2047, 2048, 16_383, 16_384, 65_534, 65_535, 65_536, 70_000] {
        let mut builder = AssemblyBuilder::new("large");
        let class = add_class(&mut builder, "", "Large");
        let constructor = builder
            .add(MemberRef { parent: class.token(), name: ".ctor", signature: &action() })
            .token();
        let signature = &TypeSig::Primitive(Primitive::U4).encode_field();
        let mut strings = Vec::new();
        for number in 1..=count {
            let field =
                builder.add(Field { name: &format!("f{number}"), signature, ..Field::default() });
            builder.add_constant(field.token(), &ConstantValue::U4(number));
            builder.add(CustomAttribute { parent: field.token(), constructor, value: &[] });
            strings.push(builder.add_string(&[number as u16, (number >> 16) as u16]).unwrap());
        }
        let empty = add_class(&mut builder, "", "Empty");
        if count == 65_535 {
            // The format cannot say where the empty list starts.
            assert!(builder.finish(None).is_err());
            continue;
        }
        let image = builder.finish(None).unwrap();

        let assembly = Assembly::parse(&image.dll).unwrap();
        assembly.validate().unwrap();
        assert_eq!(
            (assembly.fields_of(class).len(), assembly.fields_of(empty).len()),
            (count as usize, 0)
        );
        for number in (1..=count).rev().step_by(97) {
            let field = FieldId(number);
            assert_eq!(assembly.field(field).name, format!("f{number}"));
            assert!(assembly.fields_named(class, &format!("f{number}")).eq([field]));
            assert_eq!(assembly.constant_of(field), Some(ConstantValue::U4(number)));
            assert!(assembly.find_attribute(field, "", "Large").is_some());
            assert_eq!(
                assembly.user_string(strings[number as usize - 1]).unwrap(),
                [number as u16, (number >> 16) as u16]
            );
        }
    }
}

#[test]
fn attribute_arguments() {
    let text =
        |text: &str| AttributeValue::Constant(ConstantValue::String(text.encode_utf16().collect()));
    let [string, object] = [Primitive::String, Primitive::Object].map(AttributeType::Primitive);
    let mode = AttributeType::Enum { name: "Mode, other".to_owned(), underlying: Primitive::I4 };
    let null = AttributeValue::Constant(ConstantValue::Null);
    let arguments = AttributeArguments {
        fixed: vec![
            (
                AttributeType::Array(Box::new(string.clone())),
                AttributeValue::Array(vec![text("é"), null, text("")]),
            ),
            (
                object,
                AttributeValue::Boxed(
                    AttributeType::Type,
                    Box::new(AttributeValue::Type("A+B".to_owned())),
                ),
            ),
        ],
        named: vec![NamedArgument {
            is_field: true,
            name: "M".to_owned(),
            ty: mode,
            value: AttributeValue::Constant(ConstantValue::I4(-2)),
        }],
    };
    let parameters = vec![
        TypeSig::SzArray(Box::new(TypeSig::Primitive(Primitive::String))),
        TypeSig::Primitive(Primitive::Object),
    ];
    let signature =
        &MethodSig { has_this: true, generic_arity: 0, returns: TypeSig::VOID, parameters }
            .encode();
    let mut builder = AssemblyBuilder::new("attributes");
    let parent = add_class(&mut builder, "", "C").token();
    let constructor = builder.add(MemberRef { parent, name: ".ctor", signature }).token();
    builder.add(CustomAttribute { parent, constructor, value: &arguments.encode() });
    let image = builder.finish(None).unwrap();
    assert_eq!(
        Assembly::parse(&image.dll).unwrap().attribute_arguments(CustomAttributeId(1)).unwrap(),
        arguments
    );
}
