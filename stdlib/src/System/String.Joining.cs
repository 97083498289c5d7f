using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Minics;

namespace System;

public sealed partial class String
{
    public static string Concat(string str0, string str1)
    {
        if ((object)str0 == null || str0._length == 0)
            return str1 ?? "";
        if ((object)str1 == null || str1._length == 0)
            return str0;
        string result = Allocate(str0._length + str1._length);
        result.Put(result.Put(0, str0), str1);
        return result;
    }

    public static string Concat(string str0, string str1, string str2) => Concat(str0, str1, str2, null);

    public static string Concat(string str0, string str1, string str2, string str3)
    {
        string result = Allocate(LengthOf(str0) + LengthOf(str1) + LengthOf(str2) + LengthOf(str3));
        result.Put(result.Put(result.Put(result.Put(0, str0), str1), str2), str3);
        return result;
    }

    public static string Concat(params string[] values)
    {
        if (values == null)
            Throw.Null(nameof(values));
        return Joined(default, values);
    }

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1) =>
        Concat(str0, str1, default(ReadOnlySpan<char>), default(ReadOnlySpan<char>));

    public static string Concat(ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2) =>
        Concat(str0, str1, str2, default(ReadOnlySpan<char>));

    public static string Concat(
        ReadOnlySpan<char> str0, ReadOnlySpan<char> str1, ReadOnlySpan<char> str2, ReadOnlySpan<char> str3)
    {
        string result = Allocate((long)str0.Length + str1.Length + str2.Length + str3.Length);
        result.Put(result.Put(result.Put(result.Put(0, str0), str1), str2), str3);
        return result;
    }

    public static string Concat(object arg0) => arg0?.ToString() ?? "";

    public static string Concat(object arg0, object arg1) => Concat(arg0?.ToString(), arg1?.ToString());

    public static string Concat(object arg0, object arg1, object arg2) =>
        Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString());

    public static string Concat(params object[] args) =>
        Join("", args ?? throw new ArgumentNullException(nameof(args)));

    public static string Concat(params ReadOnlySpan<object> args) => Join("", args);

    public static string Concat(params ReadOnlySpan<string> values) => Joined(default, values);

    public static string Concat(IEnumerable<string> values) => Join("", values);

    public static string Concat<T>(IEnumerable<T> values) => Join("", values);

    public static string Join(string separator, params string[] value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return Joined(separator, value);
    }

    public static string Join(string separator, params object[] values) =>
        StringBuilder.Borrow().AppendJoin(separator, values).ToStringAndReturn();

    public static string Join(string separator, IEnumerable<string> values) =>
        values is string[] array ? Joined(separator, array)
        : values != null && Intrinsics.TypeOf(values) == Intrinsics.HandleOf<List<string>>()
            ? Joined(separator, CollectionsMarshal.AsSpan(Unsafe.As<List<string>>(values)))
        : StringBuilder.Borrow().AppendJoin(separator, values).ToStringAndReturn();

    public static string Join<T>(string separator, IEnumerable<T> values) =>
        Intrinsics.Same<T, string>()
            ? Join(separator, Unsafe.As<IEnumerable<string>>(values))
            : StringBuilder.Borrow().AppendJoin(separator, values).ToStringAndReturn();

    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);

    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);

    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);

    public static string Join(string separator, string[] value, int startIndex, int count) =>
        Join(separator, Throw.CheckedPart(value, startIndex, count, nameof(value), nameof(startIndex), nameof(count)));

    public static string Join(string separator, params ReadOnlySpan<string> value) => Joined(separator, value);

    public static string Join(string separator, params ReadOnlySpan<object> values) =>
        Join(separator, values.ToArray());

    public static string Join(char separator, string[] value, int startIndex, int count) =>
        Join(separator.ToString(), value, startIndex, count);

    public static string Join(char separator, params ReadOnlySpan<string> value) =>
        Joined(new ReadOnlySpan<char>(ref separator, 1), value);

    public static string Join(char separator, params ReadOnlySpan<object> values) => Join(separator, values.ToArray());

    public static string Format(string format, object arg0) =>
        CompositeFormat.Format(null, format, new object[] { arg0 });

    public static string Format(string format, object arg0, object arg1) =>
        CompositeFormat.Format(null, format, new object[] { arg0, arg1 });

    public static string Format(string format, object arg0, object arg1, object arg2) =>
        CompositeFormat.Format(null, format, new object[] { arg0, arg1, arg2 });

    public static string Format(string format, params object[] args) => CompositeFormat.Format(null, format, args);

    public static string Format(string format, params ReadOnlySpan<object> args) =>
        CompositeFormat.Format(null, format, args.ToArray());

    public static string Format(IFormatProvider provider, string format, object arg0) =>
        CompositeFormat.Format(provider, format, new object[] { arg0 });

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1) =>
        CompositeFormat.Format(provider, format, new object[] { arg0, arg1 });

    public static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        CompositeFormat.Format(provider, format, new object[] { arg0, arg1, arg2 });

    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        CompositeFormat.Format(provider, format, args);

    public static string Format(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        CompositeFormat.Format(provider, format, args.ToArray());

    private static string Joined(ReadOnlySpan<char> separator, ReadOnlySpan<string> values)
    {
        if (values.Length <= 1)
            return values.IsEmpty ? "" : values[0] ?? "";
        long length = (long)separator.Length * (values.Length - 1);
        foreach (string value in values)
            length += LengthOf(value);
        string result = Allocate(length);
        int at = 0;
        ReadOnlySpan<char> before = default;
        foreach (string value in values)
        {
            if (before.Length + LengthOf(value) > length - at)
                return Joined(separator, values.ToArray());
            at = result.Put(result.Put(at, before), value);
            before = separator;
        }
        // Another thread may have changed the values since they were measured.
        return at == length ? result : Joined(separator, values.ToArray());
    }

    private static long LengthOf(string value) => (object)value == null ? 0 : value._length;

    internal static string Allocate(long length) =>
        length == 0 ? "" : Allocate(length > int.MaxValue ? -1 : (int)length);

    /// <summary>Copies text into this string while it is being made, and gives the index after it.</summary>
    internal int Put(int at, string value)
    {
        if ((object)value == null)
            return at;
        Minics.Chars.Copy(ref value._firstChar, ref Unsafe.Add(ref _firstChar, at), value._length);
        return at + value._length;
    }

    internal int Put(int at, ReadOnlySpan<char> value)
    {
        Minics.Chars.Copy(ref value._reference, ref Unsafe.Add(ref _firstChar, at), value.Length);
        return at + value.Length;
    }
}
