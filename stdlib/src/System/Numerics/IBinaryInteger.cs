namespace System.Numerics;

public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf>
    where TSelf : IBinaryInteger<TSelf>
{
    static abstract TSelf PopCount(TSelf value);

    /// <summary>The number of bytes that the value takes.</summary>
    int GetByteCount();

    static virtual TSelf LeadingZeroCount(TSelf value)
    {
        TSelf width = TSelf.CreateChecked(8L * value.GetByteCount());
        return value == TSelf.Zero ? width : (width - TSelf.One) ^ TSelf.Log2(value);
    }

    static abstract TSelf TrailingZeroCount(TSelf value);

    static virtual TSelf RotateLeft(TSelf value, int rotateAmount) =>
        (value << rotateAmount) | (value >> (checked(8 * value.GetByteCount()) - rotateAmount));

    static virtual TSelf RotateRight(TSelf value, int rotateAmount) =>
        (value >> rotateAmount) | (value << (checked(8 * value.GetByteCount()) - rotateAmount));

    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right) =>
        new ValueTuple<TSelf, TSelf>(left / right, left % right);
}
