//! A damaged file gives an error or reads as something, and never a panic.
//!
//! For a long run, `MINICS_FUZZ_ROUNDS` sets the number of rounds, and `MINICS_FUZZ_FOLDER` names a
//! folder of more assemblies to start from.

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, reason = "not library code")]

mod sample;

use std::{env, fs};

use minics_il::*;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Uses every part of the reader, and says whether the assembly is sound.
fn exercise(dll: &[u8], pdb: &[u8]) -> bool {
    let Ok(assembly) = Assembly::parse(dll) else { return false };
    let pdb = Pdb::parse(pdb).ok();
    for class in assembly.ids::<TypeDefId>() {
        let TypeDef { namespace, name, .. } = assembly.type_def(class);
        assembly.find_type(namespace, name);
        assembly.enum_underlying_type(class);
        assembly.nested_types_of(class).for_each(drop);
        assembly
            .properties_of(class)
            .flat_map(|property| assembly.accessors_of(property))
            .for_each(drop);
    }
    assembly
        .ids::<FieldId>()
        .for_each(|field| drop((assembly.field_data(field), assembly.constant_of(field))));
    assembly.ids().for_each(|attribute| drop(assembly.attribute_arguments(attribute)));
    for method in assembly.ids() {
        assembly
            .method_body(method)
            .into_iter()
            .flatten()
            .flat_map(|body| body.instructions())
            .for_each(drop);
        pdb.iter()
            .map(|pdb| (pdb.location(method, 9), pdb.expression(method, 9), pdb.kickoff(method)))
            .for_each(drop);
    }
    let listing = print(
        &assembly,
        &Listing { pdb: pdb.as_ref(), sources: &[Some("return 1;")], method: None },
    );
    let is_sound = verify(&assembly, &[]).is_empty();
    assert!(listing.is_ok() || !is_sound, "a sound assembly cannot be listed: {listing:?}");
    is_sound
}

fn damaged(bytes: &[u8], rng: &mut TestRng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.random_range(1..=4).min(bytes.len()) {
        // Most of a small file is padding.
        let at = (0..4)
            .map(|_| rng.random_range(0..bytes.len()))
            .max_by_key(|&at| bytes[at] != 0)
            .unwrap();
        bytes[at] = match rng.random_range(0..4) {
            0 => bytes[at].wrapping_add(1),
            1 => bytes[at] ^ 1 << rng.random_range(0..8),
            2 => [0, 0x7F, 0x80, 0xFF][rng.random_range(0..4)],
            _ => rng.random(),
        };
    }
    bytes
}

#[test]
fn every_cut_is_refused() {
    let Image { dll, pdb } = sample::program(sample::varied);
    assert!(exercise(&dll, &pdb));
    assert!((0..dll.len()).all(|length| Assembly::parse(&dll[..length]).is_err()));
    assert!((0..pdb.len()).all(|length| Pdb::parse(&pdb[..length]).is_err()));
}

#[test]
fn changed_bytes_never_panic() {
    let mut seeds = vec![sample::program(sample::varied)];
    for entry in
        env::var("MINICS_FUZZ_FOLDER").iter().flat_map(|folder| fs::read_dir(folder).unwrap())
    {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "dll") {
            seeds.push(Image {
                dll: fs::read(&path).unwrap(),
                pdb: fs::read(path.with_extension("pdb")).unwrap_or_default(),
            });
        }
    }
    let rounds = env::var("MINICS_FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    let mut rng = TestRng::from_seed(RngAlgorithm::XorShift, b"damaged assembly");
    let seeds = seeds.iter().cycle().take(rounds);
    let refused = seeds
        .filter(|seed| !exercise(&damaged(&seed.dll, &mut rng), &damaged(&seed.pdb, &mut rng)))
        .count();
    assert!((1..rounds).contains(&refused), "{refused} of {rounds} were refused");
}
