use super::*;

/// The characters at both ends of each length.
const EDGES: [char; 10] = [
    '\0',
    '\u{7F}',
    '\u{80}',
    '\u{7FF}',
    '\u{800}',
    '\u{D7FF}',
    '\u{E000}',
    '\u{FFFF}',
    '\u{10000}',
    '\u{10FFFF}',
];

/// Seeded texts of up to three blocks, in which some lengths of character are rare or lacking.
fn samples() -> impl Iterator<Item = String> {
    let mut state = 1_u64;
    let mut below = move |limit: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % limit
    };
    (0..600).map(move |round| {
        let rarity = [1, 3, 60][round % 3];
        let limit = [0x800, 0x1_0000, 0x11_0000][below(3)];
        let character = |_| match below(2 * rarity) {
            0 => char::from_u32(below(limit) as u32).unwrap_or('?'),
            1 if round % 2 == 0 => EDGES[below(EDGES.len())],
            _ => char::from(b' ' + below(95) as u8),
        };
        (0..round / 3).map(character).collect()
    })
}

#[test]
fn valid_text_is_converted_as_the_standard_library_does() {
    at_each_width!(|simd| {
        for sample in samples() {
            let units: Vec<u16> = sample.encode_utf16().collect();
            let mut bytes = vec![0xFF; sample.len() + 300];
            let counted = encode_all(simd, UTF8, NO_SUBSTITUTE, &units, None);
            let progress = encode_all(simd, UTF8, NO_SUBSTITUTE, &units, Some(&mut bytes));
            assert_eq!([counted.written, progress.written], [sample.len() as i32; 2]);
            assert_eq!(bytes, [sample.as_bytes(), &[0xFF; 300]].concat());

            let mut text = vec![7; units.len() + 300];
            let counted = decode_all(simd, UTF8, NO_SUBSTITUTE, sample.as_bytes(), None);
            let progress =
                decode_all(simd, UTF8, NO_SUBSTITUTE, sample.as_bytes(), Some(&mut text));
            assert_eq!([counted.written, progress.written], [units.len() as i32; 2]);
            assert_eq!(text, [&units[..], &[7; 300]].concat());
        }
    });
}

#[test]
fn decoding_finds_a_fault_at_each_place() {
    let faults: [&[u8]; 14] = [
        b"\x80",
        b"\xC0\x80",
        b"\xC1\xBF",
        b"\xC2",
        b"\xE0\x9F\xBF",
        b"\xE1\x80",
        b"\xED\xA0\x80",
        b"\xF0\x8F\xBF\xBF",
        b"\xF1",
        b"\xF1\x80",
        b"\xF1\x80\x80",
        b"\xF4\x90\x80\x80",
        b"\xF5\x80\x80\x80",
        b"\xFF",
    ];
    at_each_width!(|simd| {
        for start in samples() {
            for fault in faults {
                for end in ["", "x", "é and a few more"] {
                    let bytes = [start.as_bytes(), fault, end.as_bytes()].concat();
                    let progress = decode_all(simd, UTF8, NO_SUBSTITUTE, &bytes, None);
                    assert_eq!(progress.read as usize, start.len());
                    assert_eq!(progress.written as usize, start.encode_utf16().count());
                }
                let bytes = [start.as_bytes(), fault, "é and a few more".as_bytes()].concat();
                let expected: Vec<u16> = String::from_utf8_lossy(&bytes).encode_utf16().collect();
                let mut text = vec![0; expected.len()];
                decode_all(simd, UTF8, 0xFFFD, &bytes, Some(&mut text));
                assert_eq!(text, expected);
            }
        }
    });
}

#[test]
fn encoding_stops_at_a_lone_surrogate_at_each_place() {
    let faults: [&[u16]; 5] =
        [&[0xD800], &[0xDBFF, 0x41], &[0xD800, 0xD800, 0xDC00], &[0xDC00], &[0xDFFF, 0xDC00]];
    at_each_width!(|simd| {
        for start in samples() {
            for fault in faults {
                let units: Vec<u16> = start.encode_utf16().chain(fault.iter().copied()).collect();
                let mut bytes = vec![0xFF; start.len() + 20];
                let progress = encode_all(simd, UTF8, NO_SUBSTITUTE, &units, Some(&mut bytes));
                assert_eq!(progress.read as usize, units.len() - fault.len());
                assert_eq!(bytes, [start.as_bytes(), &[0xFF; 20]].concat());
            }
        }
    });
}

#[test]
fn a_conversion_fills_any_room_with_whole_characters() {
    let sample = "plain text, é, ж, 中文".repeat(9) + &"and 😀😀 once more".repeat(9);
    let units: Vec<u16> = sample.encode_utf16().collect();
    at_each_width!(|simd| {
        for room in 0..sample.len() + 2 {
            let mut bytes = vec![0xFF; room];
            let progress = encode_all(simd, UTF8, NO_SUBSTITUTE, &units, Some(&mut bytes));
            let written = progress.written as usize;
            assert_eq!(&bytes[..written], &sample.as_bytes()[..sample.floor_char_boundary(room)]);
            assert!(bytes[written..].iter().all(|&byte| byte == 0xFF));

            let mut text = vec![0; room];
            let progress =
                decode_all(simd, UTF8, NO_SUBSTITUTE, sample.as_bytes(), Some(&mut text));
            assert_eq!(
                String::from_utf16(&text[..progress.written as usize]).unwrap(),
                sample[..progress.read as usize]
            );
            assert!(progress.written as usize + 1 >= room.min(units.len()));
        }
    });
}
