namespace System.Runtime.CompilerServices;

public sealed class DecimalConstantAttribute : Attribute
{
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) =>
        Value = new decimal((int)low, (int)mid, (int)hi, sign != 0, scale);

    public decimal Value { get; }
}
