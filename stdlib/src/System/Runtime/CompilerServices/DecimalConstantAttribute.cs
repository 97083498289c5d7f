namespace System.Runtime.CompilerServices;

public sealed class DecimalConstantAttribute : Attribute
{
    public DecimalConstantAttribute(byte scale, byte sign, uint hi, uint mid, uint low) =>
        Value = new decimal((int)low, (int)mid, (int)hi, sign != 0, scale);

    public DecimalConstantAttribute(byte scale, byte sign, int hi, int mid, int low) =>
        Value = new decimal(low, mid, hi, sign != 0, scale);

    public decimal Value { get; }
}
