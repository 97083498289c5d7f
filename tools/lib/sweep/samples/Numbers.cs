static partial class Samples
{
    static bool[] Truths() => [true, false];

    static int[] Int32s() => [1, 2, 0, 3, 5, -1, 4, 6, 12, 31, 32, 100, 2024, -7, 65536, int.MaxValue, int.MinValue];

    [For(@"\.(BigInteger|IShiftOperators)\.(Pow|op_\w*Shift):")]
    static int[] Exponents() => [1, 2, 0, 10, 31, 32, 33, 63, 64, 65, 200, -1, -32, -64, -65];

    [For(@"^System\.(Int32|Math|Convert|Decimal|Double|Single|Half|U?Int128|Numerics\.)\w*\.\w+:"
        + "(?!.*([iI]ndex|offset|length))")]
    static int[] Int32Operands() =>
    [
        1, 2, 0, 10, 16, -1, 3, 7, 8, 15, 28, 29, 31, 32, 33, 64, 127, 128, 255, 256, -7, -128, -129, 1023, -1075,
        32768, 65536, 16777217, 123456789, int.MaxValue, int.MinValue,
    ];

    static long[] Int64s() =>
    [
        1L, 2L, 0L, 3L, 5L, -1L, 100L, -7L, 255L, 2147483648L, -2147483649L, 4294967296L, 9007199254740993L,
        0x1000001000000001L, 638448000000000000L, long.MaxValue, long.MinValue,
    ];

    static uint[] UInt32s() =>
        [1u, 2u, 0u, 3u, 65u, 128u, 256u, 0xD800u, 65536u, 0x110000u, 0x80000000u, uint.MaxValue];

    static ulong[] UInt64s() =>
    [
        1ul, 2ul, 0ul, 3ul, 100ul, 256ul, 0x80000000ul, 0x100000000ul, 9007199254740993ul, 0x8000000000000000ul,
        0x8000008000000001ul, ulong.MaxValue,
    ];

    static byte[] Bytes() => [65, 2, 0, 98, 200, 1, 9, 127, 128, 255];

    static sbyte[] SBytes() => [1, 2, 0, 3, 65, -1, -7, 127, -128];

    static short[] Int16s() => [1, 2, 0, 3, 65, -1, -7, 128, 256, -129, 2049, 32767, -32768];

    static ushort[] UInt16s() => [1, 2, 0, 3, 65, 128, 256, 2049, 32768, 0xD800, 65535];

    static nint[] IntPtrs() => [1, 2, 0, 3, 100, -1, -7, int.MinValue, nint.MaxValue, nint.MinValue];

    static nuint[] UIntPtrs() => [1, 2, 0, 3, 100, 256, uint.MaxValue, nuint.MaxValue / 2 + 1, nuint.MaxValue];

    static Int128[] Int128s() =>
    [
        1, 2, 0, 3, 100, -1, -7, long.MinValue, ulong.MaxValue, new Int128(1, 0), new Int128(0x1000001000000000, 1),
        new Int128(0x1000000000000080, 1), new Int128(0xFFFFFFFF12345678, 0x9ABCDEF012345678), Int128.MaxValue,
        Int128.MinValue,
    ];

    static UInt128[] UInt128s() =>
    [
        1, 2, 0, 3, 100, ulong.MaxValue, new UInt128(1, 0), new UInt128(0x1000001000000000, 1),
        new UInt128(0xFFFFFFFF, ulong.MaxValue), new UInt128(0x8000000000000000, 0), UInt128.MaxValue,
    ];

    static double[] Doubles() =>
    [
        1.5, 2.0, 0.0, -2.5, 0.1, 1.0, -1.0, -0.0, 0.5, -0.75, 3.0, 255.5, 1234.5678, 2.675, 1e-7, 65520.0,
        2147483647.5, -2147483649.0, 1e15, 9223372036854775808.0, 1e29, 1e39, 1e200, double.MaxValue, double.MinValue,
        double.Epsilon, double.NaN, double.PositiveInfinity, double.NegativeInfinity,
    ];

    static float[] Singles() =>
    [
        1.5f, 2f, 0f, -2.5f, 0.1f, 1f, -1f, -0f, 0.5f, -0.75f, 3f, 255.5f, 1234.5678f, 1e-7f, 65520f, 2147483648f,
        1e19f, 1e29f, float.MaxValue, float.MinValue, float.Epsilon, float.NaN, float.PositiveInfinity,
        float.NegativeInfinity,
    ];

    static Half[] Halves() =>
    [
        (Half)1.5f, (Half)2f, (Half)0f, (Half)(-2.5f), (Half)0.1f, (Half)1f, (Half)(-1f), (Half)(-0f), (Half)0.5f,
        (Half)300f, (Half)4112f, Half.MaxValue, Half.MinValue, Half.Epsilon, Half.NaN, Half.PositiveInfinity,
        Half.NegativeInfinity,
    ];

    static decimal[] Decimals() =>
    [
        1.5m, 2m, 0m, -2.5m, 0.10m, 1m, -1m, 1.000m, -0.5m, new decimal(0, 0, 0, true, 2), 255.5m, 1234.5678m,
        2147483647.5m, 18446744073709551616m, 0.3333333333333333333333333333m, 1e-28m, decimal.MaxValue,
        decimal.MinValue,
    ];

    static BigInteger[] BigIntegers() =>
    [
        7, 2, 0, -3, 100, 1, -1, 128, -128, int.MinValue, 0x80000000u, -4294967296L, long.MinValue, ulong.MaxValue,
        BigInteger.One << 64, -(BigInteger.One << 127), BigInteger.Pow(10, 40) + 1, -BigInteger.Pow(7, 90),
        BigInteger.One << 1024,
    ];

    static Complex[] Complexes() =>
    [
        new Complex(3, 4), new Complex(1, 0), new Complex(0, 0), new Complex(-0.5, 0.25), new Complex(0, -1),
        new Complex(-4, 0), new Complex(-4, -0.0), new Complex(2, 0), new Complex(1e200, 1e200), new Complex(1e-200, 1),
        new Complex(-3, 4), new Complex(3, -4), new Complex(-3, -4), new Complex(-4, -3), new Complex(4, -3),
        new Complex(double.NaN, 1), new Complex(double.PositiveInfinity, 1), new Complex(1, double.NegativeInfinity),
    ];

    static Vector2[] Vector2s() =>
    [
        new Vector2(3, 4), new Vector2(1, 1), new Vector2(0, 0), new Vector2(-0.1f, 2.7f), new Vector2(-0f, -5),
        new Vector2(1e30f, 1e-30f), new Vector2(float.NaN, float.PositiveInfinity),
    ];

    static Vector3[] Vector3s() =>
    [
        new Vector3(3, 4, 12), new Vector3(1, 1, 1), new Vector3(0, 0, 0), new Vector3(-0.1f, 2.7f, 0.3f),
        new Vector3(-0f, -5, 7), new Vector3(1e30f, 1e-30f, 1), new Vector3(float.NaN, float.PositiveInfinity, 1),
    ];

    static byte[][] ByteArrays() =>
    [
        new byte[] { 72, 105, 195, 169, 33 }, new byte[] { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 200 },
        new byte[0], new byte[] { 49, 50 }, new byte[64], new byte[] { 128 }, new byte[] { 255, 255, 255, 255, 0 },
        new byte[] { 239, 187, 191, 65, 240, 159, 152, 128 }, new byte[] { 255, 254, 0, 216, 65, 0, 226, 130 },
    ];

    [For(@"^System\.Decimal\.")]
    static int[][] DecimalBits() =>
    [
        new int[] { 1, 2, 3, 0x20000 }, new int[] { 5, 0, 0, int.MinValue }, new int[0], new int[] { 1, 2, 3 },
        new int[] { 1, 0, 0, 0x1D0000 }, new int[] { 1, 0, 0, 1 }, new int[5],
    ];

    const string Numeric = @"^System\.(S?Byte|U?Int\w+|Double|Single|Half|Decimal|Boolean|Numerics\.\w+|Convert)\.";

    [For(Numeric + @"(\w*Parse|To\w+):(s|value)$")]
    static string[] Numerals() =>
    [
        "12", "-7", "0", "1.5", " +101 ", "", " ", "-0", "ff", "0x1F", "1,234.50", "(5)", "5-", "1e2", "1E-2", "¤3",
        "7.00",
        ".5", "5.", "255", "256", "-129", "2147483648", "-9223372036854775808", "18446744073709551616", "1e400", "NaN",
        "-infinity", "∞", "True", "12\0", "1 2", "--1", "١٢", "79228162514264337593543950336", "2024-03-05", "<1; 2>",
        " <-1.5;2e1>", "<1; 2> ", "<1; 2", "<;>",
    ];

    [For(Numeric + @"\w+:format$")]
    static string[] NumberFormats() =>
    [
        "G", "N2", "", "F1", "E3", "D5", "x", "X4", "B", "C", "P1", "R", "G0", "g3", "e0", "0.00", "#,##0;(#);zero",
        "0.0e+00", "0%", "'a'0\\b", "Z", "F1000000000",
    ];

    static NumberStyles[] Styles() =>
    [
        NumberStyles.Integer, NumberStyles.Float, NumberStyles.Any, NumberStyles.HexNumber, NumberStyles.Number,
        NumberStyles.None, NumberStyles.Currency, NumberStyles.BinaryNumber, NumberStyles.AllowParentheses,
        NumberStyles.HexNumber | NumberStyles.AllowLeadingSign, (NumberStyles)0x800,
    ];

    [For(@"\.Convert\.\w*From(Base64|Hex)\w*:")]
    static string[] EncodedBytes() =>
        ["SGk=", "48690A", "", "QUJD", "abcd", "S G\nk=", "SGk", "S===", "SGl=", "=", "QQ==QQ==", "4g", "abc", "é"];

    static Random[] Randoms() => [new Random(1), new Random(-5), new Random(int.MinValue)];
}
