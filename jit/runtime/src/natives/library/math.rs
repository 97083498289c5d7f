//! `Math` and `MathF`. These are the C library's own functions, which is what .NET calls, so the
//! last bits agree.

macro_rules! c_functions {
    ($($name:literal => $double:ident, $single:ident($($parameter:ident),*);)*) => {
        unsafe extern "C" {
            $(fn $double($($parameter: f64),*) -> f64;)*
            $(fn $single($($parameter: f32),*) -> f32;)*
        }

        fn c_function(name: &str) -> Option<usize> {
            match name {
                $(concat!("Math.", $name) => Some($double as *const () as usize),)*
                $(concat!("MathF.", $name) => Some($single as *const () as usize),)*
                _ => None,
            }
        }
    };
}

c_functions! {
    "Sin" => sin, sinf(x);
    "Cos" => cos, cosf(x);
    "Tan" => tan, tanf(x);
    "Asin" => asin, asinf(x);
    "Acos" => acos, acosf(x);
    "Atan" => atan, atanf(x);
    "Sinh" => sinh, sinhf(x);
    "Cosh" => cosh, coshf(x);
    "Tanh" => tanh, tanhf(x);
    "Asinh" => asinh, asinhf(x);
    "Acosh" => acosh, acoshf(x);
    "Atanh" => atanh, atanhf(x);
    "Exp" => exp, expf(x);
    "Log" => log, logf(x);
    "Log2" => log2, log2f(x);
    "Log10" => log10, log10f(x);
    "Pow" => pow, powf(x, y);
    "Atan2" => atan2, atan2f(x, y);
    "IEEERemainder" => remainder, remainderf(x, y);
}

pub(super) fn find(name: &str) -> Option<usize> {
    c_function(name).or_else(|| cube_root(name)).or_else(|| exponents::find(name))
}

/// Rust links cube roots of its own ahead of the C library's, and they round differently.
fn cube_root(name: &str) -> Option<usize> {
    let symbol = match name {
        "Math.Cbrt" => c"cbrt",
        "MathF.Cbrt" => c"cbrtf",
        _ => return None,
    };
    // SAFETY: the call only reads the name.
    Some(unsafe { libc::dlsym(libc::RTLD_NEXT, symbol.as_ptr()) } as usize)
        .filter(|&address| address != 0)
}

mod exponents {
    unsafe extern "C" {
        safe fn scalbn(x: f64, n: i32) -> f64;
        safe fn ilogb(x: f64) -> i32;
    }

    natives! {
        "Math.BitIncrement" => fn next_double(x: f64) -> f64 { x.next_up() }
        "MathF.BitIncrement" => fn next_single(x: f32) -> f32 { x.next_up() }
        "Math.ScaleB" => fn scale_double(x: f64, n: i32) -> f64 { scalbn(x, n) }
        "MathF.ScaleB" => fn scale_single(x: f32, n: i32) -> f32 { scalbn(x.into(), n) as f32 }
        "Math.ILogB" => fn double_exponent(x: f64) -> i32 { if x.is_nan() { i32::MAX } else { ilogb(x) } }
        "MathF.ILogB" => fn single_exponent(x: f32) -> i32 { if x.is_nan() { i32::MAX } else { ilogb(x.into()) } }
    }
}
