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
}
