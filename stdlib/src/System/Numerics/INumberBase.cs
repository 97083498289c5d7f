using System.Globalization;
using Minics;

namespace System.Numerics;

public interface INumberBase<TSelf>
    : IAdditionOperators<TSelf, TSelf, TSelf>, IAdditiveIdentity<TSelf, TSelf>, IDecrementOperators<TSelf>,
    IDivisionOperators<TSelf, TSelf, TSelf>, IEquatable<TSelf>, IEqualityOperators<TSelf, TSelf, bool>,
    IIncrementOperators<TSelf>, IMultiplicativeIdentity<TSelf, TSelf>, IMultiplyOperators<TSelf, TSelf, TSelf>, ISpanFormattable,
    ISpanParsable<TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>, IUnaryPlusOperators<TSelf, TSelf>,
    IUnaryNegationOperators<TSelf, TSelf>
    where TSelf : INumberBase<TSelf>
{
    static abstract TSelf Zero { get; }

    static abstract TSelf One { get; }

    static virtual TSelf CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, TSelf>(value, Narrowing.Checked);

    static virtual TSelf CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, TSelf>(value, Narrowing.Saturating);

    static virtual TSelf CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.To<TOther, TSelf>(value, Narrowing.Truncating);

    static virtual TSelf Abs(TSelf value) => value;

    static virtual bool IsZero(TSelf value) => value == TSelf.Zero;

    static virtual bool IsNegative(TSelf value) => false;

    static virtual bool IsPositive(TSelf value) => true;

    static virtual bool IsInteger(TSelf value) => true;

    static virtual bool IsFinite(TSelf value) => true;

    static virtual bool IsNaN(TSelf value) => false;

    static virtual bool IsInfinity(TSelf value) => false;

    static virtual bool IsPositiveInfinity(TSelf value) => false;

    static virtual bool IsNegativeInfinity(TSelf value) => false;

    static abstract bool IsEvenInteger(TSelf value);

    static abstract bool IsOddInteger(TSelf value);

    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider provider);

    static abstract bool TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result);

    static abstract TSelf Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider);

    static abstract bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out TSelf result);

    static virtual bool IsRealNumber(TSelf value) => !TSelf.IsNaN(value);

    static virtual int Radix => 2;

    static virtual bool IsCanonical(TSelf value) => true;

    static virtual bool IsComplexNumber(TSelf value) => false;

    static virtual bool IsImaginaryNumber(TSelf value) => false;

    static virtual bool IsNormal(TSelf value) => !TSelf.IsZero(value);

    static virtual bool IsSubnormal(TSelf value) => false;

    static virtual TSelf MaxMagnitude(TSelf x, TSelf y) => Order.Compare(x, y) > 0 ? x : y;

    static virtual TSelf MinMagnitude(TSelf x, TSelf y) => Order.Compare(x, y) > 0 ? y : x;

    static virtual TSelf MaxMagnitudeNumber(TSelf x, TSelf y) => TSelf.MaxMagnitude(x, y);

    static virtual TSelf MinMagnitudeNumber(TSelf x, TSelf y) => TSelf.MinMagnitude(x, y);

    protected static virtual bool TryConvertFromChecked<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther> =>
        NumberConversion.TryTo(value, Narrowing.Checked, out result);

    protected static virtual bool TryConvertToChecked<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther> =>
        NumberConversion.TryTo(value, Narrowing.Checked, out result);

    protected static virtual bool TryConvertFromSaturating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther> =>
        NumberConversion.TryTo(value, Narrowing.Saturating, out result);

    protected static virtual bool TryConvertToSaturating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther> =>
        NumberConversion.TryTo(value, Narrowing.Saturating, out result);

    protected static virtual bool TryConvertFromTruncating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther> =>
        NumberConversion.TryTo(value, Narrowing.Truncating, out result);

    protected static virtual bool TryConvertToTruncating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther> =>
        NumberConversion.TryTo(value, Narrowing.Truncating, out result);

    /// <summary>A conversion from or to a program's own number, which one of the two types must know.</summary>
    internal static TSelf Negotiate<TOther>(TOther value, Narrowing narrowing) where TOther : INumberBase<TOther>
    {
        TSelf result;
        bool converted = narrowing switch
        {
            Narrowing.Checked => TSelf.TryConvertFromChecked(value, out result) || TOther.TryConvertToChecked(value, out result),
            Narrowing.Saturating =>
                TSelf.TryConvertFromSaturating(value, out result) || TOther.TryConvertToSaturating(value, out result),
            _ => TSelf.TryConvertFromTruncating(value, out result) || TOther.TryConvertToTruncating(value, out result)
        };
        return converted ? result : throw new NotSupportedException();
    }
}
