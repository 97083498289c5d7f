using System.Globalization;
using System.Runtime.InteropServices;
using Minics;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    public static implicit operator BigInteger(sbyte value) => new BigInteger((long)value);

    public static implicit operator BigInteger(byte value) => new BigInteger((long)value);

    public static implicit operator BigInteger(short value) => new BigInteger((long)value);

    public static implicit operator BigInteger(ushort value) => new BigInteger((long)value);

    public static implicit operator BigInteger(char value) => new BigInteger((long)value);

    public static implicit operator BigInteger(int value) => new BigInteger((long)value);

    public static implicit operator BigInteger(uint value) => new BigInteger((long)value);

    public static implicit operator BigInteger(long value) => new BigInteger(value);

    public static implicit operator BigInteger(ulong value) => new BigInteger(value);

    public static explicit operator BigInteger(float value) => new BigInteger(value);

    public static explicit operator BigInteger(double value) => new BigInteger(value);

    public static explicit operator BigInteger(decimal value) => new BigInteger(value);

    public static implicit operator BigInteger(nint value) => (long)value;

    public static implicit operator BigInteger(nuint value) => (ulong)value;

    public static explicit operator BigInteger(Half value) => new BigInteger((double)value);

    public static explicit operator BigInteger(Complex value) =>
        value.Imaginary == 0 ? new BigInteger(value.Real) : throw new OverflowException();

    public static implicit operator BigInteger(Int128 value) => (new BigInteger((long)value._upper) << 64) + value._lower;

    public static implicit operator BigInteger(UInt128 value) => (new BigInteger(value._upper) << 64) + value._lower;

    public static explicit operator sbyte(BigInteger value) => checked((sbyte)(int)value);

    public static explicit operator byte(BigInteger value) => checked((byte)(int)value);

    public static explicit operator short(BigInteger value) => checked((short)(int)value);

    public static explicit operator ushort(BigInteger value) => checked((ushort)(int)value);

    public static explicit operator char(BigInteger value) => checked((char)(int)value);

    public static explicit operator int(BigInteger value) =>
        value > uint.MaxValue || value < int.MinValue ? throw Errors.Overflow("Int32") : checked((int)value.LowBits);

    public static explicit operator uint(BigInteger value) =>
        value >= uint.MinValue && value <= uint.MaxValue ? (uint)value.LowBits : throw Errors.Overflow("UInt32");

    public static explicit operator long(BigInteger value) =>
        value >= long.MinValue && value <= long.MaxValue ? (long)value.LowBits : throw Errors.Overflow("Int64");

    public static explicit operator ulong(BigInteger value) =>
        value >= ulong.MinValue && value <= ulong.MaxValue ? (ulong)value.LowBits : throw Errors.Overflow("UInt64");

    public static explicit operator float(BigInteger value) => (float)(double)value;

    public static explicit operator decimal(BigInteger value) => decimal.Parse(value.Digits(), CultureInfo.InvariantCulture);

    public static explicit operator double(BigInteger value)
    {
        BigInteger magnitude = Abs(value);
        int extra = (int)Math.Max(magnitude.GetBitLength() - 53, 0);
        return value.Sign * Math.ScaleB((magnitude >> extra)._small, extra);
    }

    public static BigInteger CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, BigInteger>(value, Narrowing.Checked);

    public static BigInteger CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, BigInteger>(value, Narrowing.Saturating);

    public static BigInteger CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, BigInteger>(value, Narrowing.Truncating);

    public static BigInteger Parse(string value) => Parse(Chars.Required(value), NumberStyles.Integer, null);

    public static BigInteger Parse(string value, NumberStyles style) => Parse(Chars.Required(value), style, null);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(value), style, provider);

    public static BigInteger Parse(string value, IFormatProvider provider) =>
        Parse(Chars.Required(value), NumberStyles.Integer, provider);

    public static bool TryParse(string value, out BigInteger result) =>
        TryParse(value.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string value, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        TryParse(value.AsSpan(), style, provider, out result);

    public static BigInteger Parse(
        ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        TryParse(value, style, provider, out BigInteger result)
            ? result
            : throw new FormatException("The value could not be parsed.");

    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> value, out BigInteger result) =>
        TryParse(value, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        string digits = Numbers.ParseDigits(ref value._reference, value.Length, style, Numbers.Symbols(provider));
        result = digits == null ? Zero : FromDigits(digits);
        return digits != null;
    }

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    public override string ToString() => Numbers.IsPlain(CultureInfo.CurrentSymbols) ? Digits() : ToString("D");

    public string ToString(string format, IFormatProvider provider)
    {
        int letter = string.IsNullOrEmpty(format) ? 0 : format[0] | 0x20;
        if ((letter == 'g' || letter == 'r') && format.AsSpan(1).TrimStart("0123456789").IsEmpty)
            format = "D" + format.Substring(1);
        if (letter != 'x' && letter != 'b')
            return Numbers.FormatDigits(Digits(), format, Numbers.Symbols(provider)) ?? throw Errors.BadSpecifier();
        int bits = letter == 'x' ? 4 : 1;
        var text = new char[Math.Max(GetBitLength() / bits + 1, format.Length > 1 ? int.Parse(format.AsSpan(1)) : 0)];
        uint[] words = Words;
        string digits = format[0] == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
        for (int i = 0; i < text.Length; i++)
        {
            int at = i * bits;
            uint word = at / 32 < words.Length ? words[at / 32] : (uint)(_small >> 63);
            text[text.Length - 1 - i] = digits[(int)(word >> at) & ((1 << bits) - 1)];
        }
        return new string(text);
    }

    public int GetByteCount(bool isUnsigned = false) =>
        (int)(isUnsigned ? Math.Max((GetBitLength() + 7) / 8, 1) : GetBitLength() / 8 + 1);

    public byte[] ToByteArray() => ToByteArray(false, false);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        if (isUnsigned && _small < 0)
            throw new OverflowException("Negative values do not have an unsigned representation.");
        byte[] bytes = MemoryMarshal.AsBytes(new Span<uint>(Words)).Slice(0, GetByteCount(isUnsigned)).ToArray();
        if (isBigEndian)
            Array.Reverse(bytes);
        return bytes;
    }

    public bool TryWriteBytes(Span<byte> destination, out int bytesWritten, bool isUnsigned = false, bool isBigEndian = false)
    {
        byte[] bytes = ToByteArray(isUnsigned, isBigEndian);
        bool fits = bytes.AsSpan().TryCopyTo(destination);
        bytesWritten = fits ? bytes.Length : 0;
        return fits;
    }

    public static explicit operator Int128(BigInteger value) =>
        value >= (BigInteger)Int128.MinValue && value <= (BigInteger)Int128.MaxValue
            ? new Int128((ulong)(value >> 64).LowBits, (ulong)value.LowBits)
            : throw Errors.Overflow("Int128");

    public static explicit operator UInt128(BigInteger value) =>
        value >= (BigInteger)UInt128.MinValue && value <= (BigInteger)UInt128.MaxValue
            ? new UInt128((ulong)(value >> 64).LowBits, (ulong)value.LowBits)
            : throw Errors.Overflow("UInt128");

    internal string Digits() =>
        _words == null ? _small.ToString() : Throw.IfOutOfMemory(BigIntegers.Digits(ref _words[0], _words.Length));
}
