using Minics;

namespace System;

public static partial class Convert
{
    public static bool ToBoolean(bool value) => value;

    public static bool ToBoolean(char value) => throw Conversions.Invalid("Char", "Boolean");

    public static bool ToBoolean(sbyte value) => value != 0;

    public static bool ToBoolean(byte value) => value != 0;

    public static bool ToBoolean(short value) => value != 0;

    public static bool ToBoolean(ushort value) => value != 0;

    public static bool ToBoolean(int value) => value != 0;

    public static bool ToBoolean(uint value) => value != 0;

    public static bool ToBoolean(long value) => value != 0;

    public static bool ToBoolean(ulong value) => value != 0;

    public static bool ToBoolean(float value) => value != 0;

    public static bool ToBoolean(double value) => value != 0;

    public static bool ToBoolean(decimal value) => value != 0;

    public static bool ToBoolean(string value) => ToBoolean(value, null);

    public static bool ToBoolean(string value, IFormatProvider provider) => value == null ? default(bool) : bool.Parse(value);

    public static bool ToBoolean(object value) => ToBoolean(value, null);

    public static bool ToBoolean(object value, IFormatProvider provider) =>
        value == null ? default(bool) : ((IConvertible)value).ToBoolean(provider);

    public static char ToChar(bool value) => throw Conversions.Invalid("Boolean", "Char");

    public static char ToChar(char value) => value;

    public static char ToChar(sbyte value) => value >= 0 ? (char)value : throw Errors.Overflow("character");

    public static char ToChar(byte value) => (char)value;

    public static char ToChar(short value) => value >= 0 ? (char)value : throw Errors.Overflow("character");

    public static char ToChar(ushort value) => (char)value;

    public static char ToChar(int value) =>
        value >= 0 && value <= char.MaxValue ? (char)value : throw Errors.Overflow("character");

    public static char ToChar(uint value) => value <= char.MaxValue ? (char)value : throw Errors.Overflow("character");

    public static char ToChar(long value) =>
        value >= 0 && value <= char.MaxValue ? (char)value : throw Errors.Overflow("character");

    public static char ToChar(ulong value) => value <= char.MaxValue ? (char)value : throw Errors.Overflow("character");

    public static char ToChar(float value) => throw Conversions.Invalid("Single", "Char");

    public static char ToChar(double value) => throw Conversions.Invalid("Double", "Char");

    public static char ToChar(decimal value) => throw Conversions.Invalid("Decimal", "Char");

    public static char ToChar(string value) => ToChar(value, null);

    public static char ToChar(string value, IFormatProvider provider) =>
        char.Parse(value ?? throw new ArgumentNullException(nameof(value)));

    public static char ToChar(object value) => ToChar(value, null);

    public static char ToChar(object value, IFormatProvider provider) =>
        value == null ? default(char) : ((IConvertible)value).ToChar(provider);

    public static float ToSingle(bool value) => (float)(value ? 1 : 0);

    public static float ToSingle(char value) => throw Conversions.Invalid("Char", "Single");

    public static float ToSingle(sbyte value) => (float)value;

    public static float ToSingle(byte value) => (float)value;

    public static float ToSingle(short value) => (float)value;

    public static float ToSingle(ushort value) => (float)value;

    public static float ToSingle(int value) => (float)value;

    public static float ToSingle(uint value) => (float)value;

    public static float ToSingle(long value) => (float)value;

    public static float ToSingle(ulong value) => (float)value;

    public static float ToSingle(float value) => value;

    public static float ToSingle(double value) => (float)value;

    public static float ToSingle(decimal value) => (float)value;

    public static float ToSingle(string value) => ToSingle(value, null);

    public static float ToSingle(string value, IFormatProvider provider) =>
        value == null ? default(float) : float.Parse(value, provider);

    public static float ToSingle(object value) => ToSingle(value, null);

    public static float ToSingle(object value, IFormatProvider provider) =>
        value == null ? default(float) : ((IConvertible)value).ToSingle(provider);

    public static double ToDouble(bool value) => (double)(value ? 1 : 0);

    public static double ToDouble(char value) => throw Conversions.Invalid("Char", "Double");

    public static double ToDouble(sbyte value) => (double)value;

    public static double ToDouble(byte value) => (double)value;

    public static double ToDouble(short value) => (double)value;

    public static double ToDouble(ushort value) => (double)value;

    public static double ToDouble(int value) => (double)value;

    public static double ToDouble(uint value) => (double)value;

    public static double ToDouble(long value) => (double)value;

    public static double ToDouble(ulong value) => (double)value;

    public static double ToDouble(float value) => (double)value;

    public static double ToDouble(double value) => value;

    public static double ToDouble(decimal value) => (double)value;

    public static double ToDouble(string value) => ToDouble(value, null);

    public static double ToDouble(string value, IFormatProvider provider) =>
        value == null ? default(double) : double.Parse(value, provider);

    public static double ToDouble(object value) => ToDouble(value, null);

    public static double ToDouble(object value, IFormatProvider provider) =>
        value == null ? default(double) : ((IConvertible)value).ToDouble(provider);

    public static decimal ToDecimal(bool value) => (decimal)(value ? 1 : 0);

    public static decimal ToDecimal(char value) => throw Conversions.Invalid("Char", "Decimal");

    public static decimal ToDecimal(sbyte value) => (decimal)value;

    public static decimal ToDecimal(byte value) => (decimal)value;

    public static decimal ToDecimal(short value) => (decimal)value;

    public static decimal ToDecimal(ushort value) => (decimal)value;

    public static decimal ToDecimal(int value) => (decimal)value;

    public static decimal ToDecimal(uint value) => (decimal)value;

    public static decimal ToDecimal(long value) => (decimal)value;

    public static decimal ToDecimal(ulong value) => (decimal)value;

    public static decimal ToDecimal(float value) => (decimal)value;

    public static decimal ToDecimal(double value) => (decimal)value;

    public static decimal ToDecimal(decimal value) => value;

    public static decimal ToDecimal(string value) => ToDecimal(value, null);

    public static decimal ToDecimal(string value, IFormatProvider provider) =>
        value == null ? default(decimal) : decimal.Parse(value, provider);

    public static decimal ToDecimal(object value) => ToDecimal(value, null);

    public static decimal ToDecimal(object value, IFormatProvider provider) =>
        value == null ? default(decimal) : ((IConvertible)value).ToDecimal(provider);

    public static string ToString(bool value) => value.ToString();

    public static string ToString(bool value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(char value) => value.ToString();

    public static string ToString(char value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(sbyte value) => value.ToString();

    public static string ToString(sbyte value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(byte value) => value.ToString();

    public static string ToString(byte value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(short value) => value.ToString();

    public static string ToString(short value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(ushort value) => value.ToString();

    public static string ToString(ushort value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(int value) => value.ToString();

    public static string ToString(int value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(uint value) => value.ToString();

    public static string ToString(uint value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(long value) => value.ToString();

    public static string ToString(long value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(ulong value) => value.ToString();

    public static string ToString(ulong value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(float value) => value.ToString();

    public static string ToString(float value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(double value) => value.ToString();

    public static string ToString(double value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(decimal value) => value.ToString();

    public static string ToString(decimal value, IFormatProvider provider) => value.ToString(provider);

    public static string ToString(DateTime value) => value.ToString();

    public static string ToString(DateTime value, IFormatProvider provider) => value.ToString(provider);
}
