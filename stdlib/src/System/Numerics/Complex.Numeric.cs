using System.Globalization;
using Minics;

namespace System.Numerics;

/// <summary>What generic maths asks of a complex number.</summary>
public readonly partial struct Complex : ISignedNumber<Complex>
{
    private const NumberStyles UsualStyle = NumberStyles.Float | NumberStyles.AllowThousands;
    private const string Shortest = "<0; 0>";

    public static Complex CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Complex>(value, Narrowing.Checked);

    public static Complex CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Complex>(value, Narrowing.Saturating);

    public static Complex CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, Complex>(value, Narrowing.Truncating);

    public static bool IsInteger(Complex value) => value.Imaginary == 0 && double.IsInteger(value.Real);

    public static bool IsEvenInteger(Complex value) => value.Imaginary == 0 && double.IsEvenInteger(value.Real);

    public static bool IsOddInteger(Complex value) => value.Imaginary == 0 && double.IsOddInteger(value.Real);

    public static bool IsNegative(Complex value) => value.Imaginary == 0 && double.IsNegative(value.Real);

    public static bool IsPositive(Complex value) => value.Imaginary == 0 && double.IsPositive(value.Real);

    public static bool IsNegativeInfinity(Complex value) =>
        value.Imaginary == 0 && double.IsNegativeInfinity(value.Real);

    public static bool IsPositiveInfinity(Complex value) =>
        value.Imaginary == 0 && double.IsPositiveInfinity(value.Real);

    public static bool IsComplexNumber(Complex value) => value.Real != 0 && value.Imaginary != 0;

    public static bool IsNormal(Complex value) =>
        double.IsNormal(value.Real) && (value.Imaginary == 0 || double.IsNormal(value.Imaginary));

    public static bool IsSubnormal(Complex value) =>
        double.IsSubnormal(value.Real) || double.IsSubnormal(value.Imaginary);

    public static Complex MaxMagnitude(Complex x, Complex y) => double.IsNaN(Abs(x)) || IsAbove(x, y) ? x : y;

    public static Complex MinMagnitude(Complex x, Complex y) => double.IsNaN(Abs(x)) || IsBelow(x, y) ? x : y;

    public static Complex Parse(string s, IFormatProvider provider) => Parse(s, UsualStyle, provider);

    public static Complex Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Chars.Required(s), style, provider);

    public static Complex Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, UsualStyle, provider);

    public static Complex Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        TryParse(s, style, provider, out Complex result) ? result : throw new OverflowException();

    public static bool TryParse(string s, IFormatProvider provider, out Complex result) =>
        TryParse(s, UsualStyle, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Complex result) =>
        TryParse(s.AsSpan(), s == null ? UsualStyle : style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Complex result) =>
        TryParse(s, UsualStyle, provider, out result);

    /// <summary>Reads what ToString writes. As on .NET, no style lets space follow it.</summary>
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Complex result)
    {
        if ((uint)style < (uint)NumberStyles.AllowBinarySpecifier && (style & NumberStyles.AllowHexSpecifier) != 0)
            throw new ArgumentException(
                "The number style AllowHexSpecifier is not supported on floating point data types.");
        Numbers.RealStyle(style);
        result = default;
        s = (style & NumberStyles.AllowLeadingWhite) != 0 ? s.TrimStart() : s;
        int semicolon = s.IndexOf(';');
        if (semicolon < 0 || s[0] != '<' || s[^1] != '>')
            return false;
        int second = char.IsWhiteSpace(s[semicolon + 1]) ? semicolon + 2 : semicolon + 1;
        if (!double.TryParse(s[1..semicolon], style, provider, out double real)
            || !double.TryParse(s[second..^1], style, provider, out double imaginary))
            return false;
        result = new Complex(real, imaginary);
        return true;
    }

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Chars.TryCopy(TextFor(destination.Length, format, provider), destination, out charsWritten);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Chars.TryCopy(TextFor(utf8Destination.Length, format, provider), utf8Destination, out bytesWritten);

    static Complex INumberBase<Complex>.Zero => Zero;

    static Complex INumberBase<Complex>.One => One;

    static Complex IAdditiveIdentity<Complex, Complex>.AdditiveIdentity => Zero;

    static Complex IMultiplicativeIdentity<Complex, Complex>.MultiplicativeIdentity => One;

    static Complex ISignedNumber<Complex>.NegativeOne => new Complex(-1, 0);

    static Complex INumberBase<Complex>.Abs(Complex value) => Abs(value);

    static Complex INumberBase<Complex>.MaxMagnitudeNumber(Complex x, Complex y) =>
        double.IsNaN(Abs(y)) || IsAbove(x, y) ? x : y;

    static Complex INumberBase<Complex>.MinMagnitudeNumber(Complex x, Complex y) =>
        double.IsNaN(Abs(y)) || IsBelow(x, y) ? x : y;

    /// <summary>The format is not looked at if no number could fit.</summary>
    private string TextFor(int room, ReadOnlySpan<char> format, IFormatProvider provider) =>
        room < Shortest.Length ? Shortest : ToString(format.ToString(), provider);

    private static bool IsAbove(Complex x, Complex y) =>
        Abs(x) > Abs(y) || (Abs(x) == Abs(y) && WinsTie(x, y));

    private static bool IsBelow(Complex x, Complex y) =>
        Abs(x) < Abs(y) || (Abs(x) == Abs(y) && !WinsTie(x, y));

    /// <summary>Whether the first of two numbers of one magnitude counts as the greater, by their signs.</summary>
    private static bool WinsTie(Complex x, Complex y)
    {
        int negativeParts = (double.IsNegative(y.Real) ? 1 : 0) + (double.IsNegative(y.Imaginary) ? 1 : 0);
        return negativeParts > (double.IsNegative(x.Real) ? 1 : 0);
    }
}
