//! `Math` and `MathF`. These are the C library's own functions, which is what .NET calls, so the
//! last bits agree.

use std::ffi::CStr;

use crate::natives::Native;

/// The type, whatever the name: it repeats the type once for each parameter.
macro_rules! type_of {
    ($name:ident: $ty:ty) => {
        $ty
    };
}

macro_rules! c_functions {
    ($($name:literal => $double:ident, $single:ident($($parameter:ident),*);)*) => {
        unsafe extern "C" {
            $(fn $double($($parameter: f64),*) -> f64;)*
            $(fn $single($($parameter: f32),*) -> f32;)*
        }

        const C_FUNCTIONS: &[Native] = &[$(
            native!(
                concat!("Math.", $name),
                || $double as *const () as usize,
                fn($(type_of!($parameter: f64)),*) -> f64
            ),
            native!(
                concat!("MathF.", $name),
                || $single as *const () as usize,
                fn($(type_of!($parameter: f32)),*) -> f32
            ),
        )*];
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

pub(super) const TABLES: [&[Native]; 3] = [C_FUNCTIONS, CUBE_ROOTS, wrapped::NATIVES];

/// Rust links cube roots of its own ahead of the C library's, and they round differently.
const CUBE_ROOTS: &[Native] = &[
    native!("Math.Cbrt", || c_symbol(c"cbrt"), fn(f64) -> f64),
    native!("MathF.Cbrt", || c_symbol(c"cbrtf"), fn(f32) -> f32),
];

fn c_symbol(name: &CStr) -> usize {
    // SAFETY: the call only reads the name.
    unsafe { libc::dlsym(libc::RTLD_NEXT, name.as_ptr()) as usize }
}

mod wrapped {
    use crate::natives::library::marshal::Ref;

    unsafe extern "C" {
        safe fn scalbn(x: f64, n: i32) -> f64;
        safe fn sincos(x: f64, sine: &mut f64, cosine: &mut f64);
    }

    natives! {
        "Math.BitIncrement" => fn next_double(x: f64) -> f64 { x.next_up() }
        "MathF.BitIncrement" => fn next_single(x: f32) -> f32 { x.next_up() }
        "Math.ScaleFar" => fn scale_far(x: f64, n: i32) -> f64 { scalbn(x, n) }
        "Math.SinAndCos" => fn sine_and_cosine(x: f64, cosine: Ref<f64>) -> f64 {
            let mut sine = 0.0;
            let mut result = 0.0;
            sincos(x, &mut sine, &mut result);
            cosine.set(result);
            sine
        }
    }
}
