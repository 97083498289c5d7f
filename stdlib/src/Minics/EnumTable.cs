using System;
using System.Globalization;

namespace Minics;

/// <summary>The members of an enum, in order of their unsigned values.</summary>
internal sealed class EnumTable
{
    public readonly string[] Names;
    public readonly ulong[] Values;
    public readonly bool IsFlags;
    private readonly nint _type;

    private EnumTable(nint type)
    {
        _type = type;
        IsFlags = (Types.Traits(type) & TypeTraits.FlagsEnum) != 0;
        int count = 0;
        while ((object)Types.EnumName(type, count) != null)
            count++;
        Names = new string[count];
        Values = new ulong[count];
        for (int i = 0; i < count; i++)
        {
            ulong value = (ulong)Types.EnumValue(type, i) & Enums.Mask(type);
            int at = i;
            for (; at > 0 && Values[at - 1] > value; at--)
            {
                Values[at] = Values[at - 1];
                Names[at] = Names[at - 1];
            }
            Values[at] = value;
            Names[at] = Types.EnumName(type, i);
        }
    }

    public static EnumTable Of(nint type)
    {
        RuntimeType owner = Types.ObjectOf(type);
        return owner._enumTable ?? (owner._enumTable = new EnumTable(type));
    }

    public static EnumTable Of(Type enumType)
    {
        ArgumentNullException.ThrowIfNull(enumType, nameof(enumType));
        return enumType.IsEnum
            ? Of(enumType.Handle)
            : throw new ArgumentException("Type provided must be an Enum.", nameof(enumType));
    }

    public string NameOf(ulong bits)
    {
        ulong[] values = Values;
        if (bits < (ulong)values.Length && values[bits] == bits && (bits == 0 || values[bits - 1] != bits))
            return Names[bits];
        for (int i = 0; i < values.Length; i++)
        {
            if (values[i] == bits)
                return Names[i];
        }
        return null;
    }

    /// <summary>The names that add up to a value, or null if none do.</summary>
    public string FlagNamesOf(ulong bits)
    {
        string text = null;
        for (int i = Values.Length - 1; i >= 0 && bits != 0; i--)
        {
            if (Values[i] != 0 && (bits & Values[i]) == Values[i])
            {
                bits &= ~Values[i];
                text = text == null ? Names[i] : Names[i] + ", " + text;
            }
        }
        return bits == 0 ? text : null;
    }

    public object Number(ulong bits) => Enums.Box(Types.Element(_type), bits);

    public object Parse(string value, bool ignoreCase, bool mustSucceed)
    {
        string text = value == null ? "" : value.Trim();
        if (text.Length == 0)
        {
            if (!mustSucceed)
                return null;
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            throw new ArgumentException("Must specify valid information for parsing in the string.", nameof(value));
        }
        if (decimal.TryParse(text, NumberStyles.AllowLeadingSign, NumberFormatInfo.InvariantInfo, out decimal number))
        {
            object parsed = Enums.Box(
                _type, number < 0 ? (ulong)(long)Math.Max(number, long.MinValue) : (ulong)Math.Min(number, ulong.MaxValue));
            if (Convert.ToDecimal(parsed) == number)
                return parsed;
            return mustSucceed ? throw Errors.Overflow(Integers.NameOf(Type.Of(Types.Element(_type)))) : null;
        }
        ulong bits = 0;
        foreach (string part in text.Split(',', StringSplitOptions.TrimEntries))
        {
            int i = 0;
            while (i < Names.Length
                && !Names[i].Equals(part, ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal))
                i++;
            if (i == Names.Length)
                return mustSucceed
                    ? throw new ArgumentException("Requested value '" + value.TrimStart() + "' was not found.")
                    : null;
            bits |= Values[i];
        }
        return Enums.Box(_type, bits);
    }
}
