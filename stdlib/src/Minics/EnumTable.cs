using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The members of an enum, in order of their unsigned values. A value travels as its bits, extended with zeros.</summary>
internal sealed class EnumTable
{
    private const string Separator = ", ";

    /// <summary>The combinations of flags below this keep their names once they have been spelt.</summary>
    private const int KeptCombinations = 256;

    public readonly string[] Names;
    public readonly ulong[] Values;
    public readonly int Size;
    public readonly bool IsSigned;
    private readonly nint _type;
    private readonly nint _underlying;
    private readonly bool _isFlags;

    /// <summary>Whether each value is one more than the last.</summary>
    private readonly bool _isDense = true;

    private string[] _combinations;
    private Array _members;

    private EnumTable(nint type)
    {
        nint underlying = _underlying = Types.Element(type);
        _type = type;
        _isFlags = (Types.Traits(type) & TypeTraits.FlagsEnum) != 0;
        IsSigned = underlying == Intrinsics.HandleOf<int>() || underlying == Intrinsics.HandleOf<long>()
            || underlying == Intrinsics.HandleOf<short>() || underlying == Intrinsics.HandleOf<sbyte>();
        Size = Types.Size(type);
        int count = 0;
        while ((object)Types.EnumName(type, count) != null)
            count++;
        Names = new string[count];
        Values = new ulong[count];
        for (int i = 0; i < count; i++)
        {
            ulong value = Truncate(Types.EnumValue(type, i));
            int at = i;
            for (; at > 0 && Values[at - 1] > value; at--)
            {
                Values[at] = Values[at - 1];
                Names[at] = Names[at - 1];
            }
            Values[at] = value;
            Names[at] = Types.EnumName(type, i);
        }
        for (int i = 1; i < count; i++)
            _isDense &= Values[i] == Values[i - 1] + 1;
    }

    /// <summary>The values, in an array of the enum's type that must not be changed.</summary>
    public Array Members => _members ??= ValuesAs(Type.Of(_type));

    private int UnusedBits => 64 - 8 * Size;

    public static EnumTable Of(nint type)
    {
        RuntimeType owner = Types.ObjectOf(type);
        return owner._enumTable ?? (owner._enumTable = new EnumTable(type));
    }

    public static EnumTable Of(Type enumType)
    {
        ArgumentNullException.ThrowIfNull(enumType, nameof(enumType));
        return ((RuntimeType)enumType)._enumTable
            ?? (enumType.IsEnum ? Of(enumType.Handle) : throw NotEnum(nameof(enumType)));
    }

    public static Exception NotEnum(string name) => new ArgumentException("Type provided must be an Enum.", name);

    /// <summary>Of a boxed value of the enum or of its underlying type.</summary>
    public ulong BitsIn(object box)
    {
        ref byte contents = ref Unsafe.As<RawData>(box).First;
        return Size switch
        {
            4 => Unsafe.As<byte, uint>(ref contents),
            1 => contents,
            2 => Unsafe.As<byte, ushort>(ref contents),
            _ => Unsafe.As<byte, ulong>(ref contents),
        };
    }

    public ulong Truncate(long number) => (ulong)number << UnusedBits >> UnusedBits;

    /// <summary>The number that the bits stand for. One above long.MaxValue wraps.</summary>
    public long Widen(ulong bits) => IsSigned ? (long)bits << UnusedBits >> UnusedBits : (long)bits;

    public object Box(ulong bits) => Enums.Box(_type, bits);

    public object Number(ulong bits) => _underlying == Intrinsics.HandleOf<int>() ? (int)bits : Enums.Box(_underlying, bits);

    public Array ValuesAs(Type element)
    {
        Array array = Array.CreateInstance(element, Values.Length);
        for (int i = 0; i < Values.Length; i++)
            array.SetValue(Enums.Box(element.Handle, Values[i]), i);
        return array;
    }

    /// <summary>As the underlying type hashes.</summary>
    public int Hash(ulong bits) => Size == sizeof(long) ? bits.GetHashCode() : (int)Widen(bits);

    /// <summary>As the underlying type compares: a short one gives the difference.</summary>
    public int Compare(ulong left, ulong right)
    {
        if (Size < sizeof(int))
            return (int)(Widen(left) - Widen(right));
        return IsSigned ? Widen(left).CompareTo(Widen(right)) : left.CompareTo(right);
    }

    /// <summary>Null if no member has the value.</summary>
    public string NameOf(ulong bits)
    {
        ulong[] values = Values;
        if (_isDense)
            return values.Length != 0 && bits - values[0] < (ulong)values.Length ? Names[bits - values[0]] : null;
        int low = 0;
        for (int high = values.Length - 1; low < high;)
        {
            int middle = (low + high) >> 1;
            if (values[middle] < bits)
                low = middle + 1;
            else
                high = middle;
        }
        return values[low] == bits ? Names[low] : null;
    }

    public string Describe(ulong bits, bool asFlags) => NameOf(bits) ?? DescribeUnnamed(bits, asFlags);

    public string Digits(ulong bits) => IsSigned ? Widen(bits).ToString() : bits.ToString();

    public ulong Parse(ReadOnlySpan<char> value, bool ignoreCase) =>
        TryParse(value, ignoreCase, out ulong bits) is var status && status == ParseStatus.Parsed
            ? bits
            : throw Refusal(value, status);

    public ParseStatus TryParse(ReadOnlySpan<char> value, bool ignoreCase, out ulong bits)
    {
        bits = 0;
        int index = value is [> '9', ..] ? IndexOf(value, ignoreCase) : -1;
        if (index < 0)
            return TryParseAny(value.Trim(), ignoreCase, ref bits);
        bits = Values[index];
        return ParseStatus.Parsed;
    }

    private ParseStatus TryParseAny(ReadOnlySpan<char> text, bool ignoreCase, ref ulong bits)
    {
        if (text is [>= '0' and <= '9' or '-' or '+', ..])
        {
            ParseStatus status = Integers.TryParse(
                text, NumberStyles.AllowLeadingSign, NumberFormatInfo.InvariantInfo, Size, IsSigned, out long number);
            bits = status == ParseStatus.Parsed ? Truncate(number) : 0;
            return status;
        }
        ulong flags = 0;
        for (int comma = 0; comma >= 0; text = text.Slice(comma + 1))
        {
            comma = text.IndexOf(',');
            int index = IndexOf((comma < 0 ? text : text.Slice(0, comma)).Trim(), ignoreCase);
            if (index < 0)
                return ParseStatus.Malformed;
            flags |= Values[index];
        }
        bits = flags;
        return ParseStatus.Parsed;
    }

    private int IndexOf(ReadOnlySpan<char> text, bool ignoreCase)
    {
        const int CaseBit = 0x20;
        string[] names = Names;
        for (int i = 0; i < names.Length; i++)
        {
            string name = names[i];
            if (name.Length != text.Length)
                continue;
            // Most names of the right length are ruled out by their first letters.
            if (((name[0] ^ text[0]) & ~CaseBit) != 0 && char.IsAscii((char)(name[0] | text[0])))
                continue;
            if (ignoreCase ? text.Equals(name, StringComparison.OrdinalIgnoreCase) : text.SequenceEqual(name))
                return i;
        }
        return -1;
    }

    private Exception Refusal(ReadOnlySpan<char> value, ParseStatus status)
    {
        if (status == ParseStatus.Overflow)
            return Errors.Overflow(Integers.NameOf(Size, IsSigned));
        return value.IsWhiteSpace()
            ? new ArgumentException("Must specify valid information for parsing in the string.", nameof(value))
            : new ArgumentException("Requested value '" + value.TrimStart().ToString() + "' was not found.");
    }

    private string DescribeUnnamed(ulong bits, bool asFlags)
    {
        if (!asFlags && !_isFlags)
            return Digits(bits);
        string names = bits < KeptCombinations
            ? (_combinations ??= new string[KeptCombinations])[bits] ??= Combine(bits)
            : Combine(bits);
        return names ?? Digits(bits);
    }

    /// <summary>The names that add up to a value, or null if none do.</summary>
    private string Combine(ulong bits)
    {
        Span<int> chosen = stackalloc int[64];
        int count = 0;
        int length = -Separator.Length;
        for (int i = Values.Length - 1; i >= 0 && bits != 0; i--)
        {
            if (Values[i] == 0 || (bits & Values[i]) != Values[i])
                continue;
            bits &= ~Values[i];
            chosen[count++] = i;
            length += Separator.Length + Names[i].Length;
        }
        if (bits != 0 || count == 0)
            return null;
        string text = string.Allocate(length);
        var rest = new Span<char>(ref text._firstChar, length);
        while (--count > 0)
        {
            string name = Names[chosen[count]];
            name.CopyTo(rest);
            Separator.CopyTo(rest.Slice(name.Length));
            rest = rest.Slice(name.Length + Separator.Length);
        }
        Names[chosen[0]].CopyTo(rest);
        return text;
    }
}
