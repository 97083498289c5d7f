using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading.Tasks;

namespace Sweep;

/// Values as one line of ASCII, which names no internal type.
public static class Show
{
    public const int MostItems = 70;
    const int MostUnits = 1200;
    const int MostDepth = 4;
    const int PatienceInMilliseconds = 300;

    static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

    public static string Value(object value) => Value(value, 0);

    /// A boxed value, with the type that it has when the program runs.
    public static string Boxed(object value) =>
        value is IConvertible ? "(" + value.GetType().Name + ")" + Value(value) : Value(value);

    public static string Thrown(Exception exception) => exception switch
    {
        ArgumentException { ParamName: string name } => exception.GetType().Name + "(" + Escape(name) + ")",
        AggregateException { InnerException: Exception inner } => "AggregateException(" + Thrown(inner) + ")",
        _ => exception.GetType().Name,
    };

    public static string Text(string text)
    {
        if (text == null) return "null";
        if (text.Length <= MostUnits) return "\"" + Escape(text) + "\"";
        return Text(text[..(MostUnits / 2)]) + ".." + Value(text.Length) + ".." + Text(text[^(MostUnits / 2)..]);
    }

    public static string Items<T>(ReadOnlySpan<T> items) =>
        Value(items[..Math.Min(items.Length, MostItems + 1)].ToArray());

    public static string Guarded(Func<string> show)
    {
        try
        {
            return show();
        }
        catch (Exception exception)
        {
            return "!" + Thrown(exception);
        }
    }

    public static string Awaited(Task task, Func<string> result)
    {
        if (task == null) return "null";
        if (!task.IsCompleted && !Finishes(task)) return "pending";
        if (task.IsCanceled) return "canceled";
        return task.IsFaulted ? "faulted " + Thrown(task.Exception.InnerException) : "done " + result();
    }

    public static string Awaited<T>(IAsyncEnumerable<T> items)
    {
        if (items == null) return "null";
        var seen = new List<T>();
        return Awaited(Gather(), () => Value(seen));

        async Task Gather()
        {
            await foreach (T item in items)
            {
                seen.Add(item);
                if (seen.Count > MostItems) break;
            }
        }
    }

    static bool Finishes(Task task)
    {
        try
        {
            return task.Wait(PatienceInMilliseconds);
        }
        catch (AggregateException)
        {
            return true;
        }
    }

    static string Value(object value, int depth) => value switch
    {
        null => "null",
        string text => Text(text),
        char unit => "'" + Escape(unit.ToString()) + "'",
        int number => number.ToString(Invariant),
        bool truth => truth ? "true" : "false",
        _ when depth > MostDepth => "...",
        _ => Other(value, depth + 1),
    };

    static string Other(object value, int depth) => value switch
    {
        Half number => ((float)number).ToString(Invariant),
        DateTime time => time.ToString("o", Invariant) + " " + time.Kind,
        DateTimeOffset or DateOnly or TimeOnly => ((IFormattable)value).ToString("o", Invariant),
        Uri uri => Text(uri.OriginalString) + " " + Text(uri.ToString()),
        FormattableString text => Text(text.Format) + Value(text.GetArguments(), depth),
        IFormattable formattable => Escape(formattable.ToString(null, Invariant)),
        StringBuilder builder => builder.Length > MostUnits ? Value(builder.Length) : Text(builder.ToString()),
        Exception exception => Thrown(exception) + Text(exception.Message) + Value(exception.InnerException, depth),
        Delegate => "delegate",
        Task task => Awaited(task, () => ""),
        Stream stream => Guarded(() => Contents(stream)),
        StreamWriter writer => Guarded(() => Flushed(writer)),
        BinaryWriter writer => Guarded(() => Contents(writer.BaseStream)),
        BinaryReader reader => Guarded(() => Contents(reader.BaseStream)),
        StringReader or StreamReader => Guarded(() => Text(((TextReader)value).ReadToEnd())),
        Encoding encoding => encoding.WebName + Value(encoding.GetPreamble(), depth),
        DictionaryEntry entry => Value(entry.Key, depth) + "=" + Value(entry.Value, depth),
        ITuple tuple => Sequence(Parts(tuple).GetEnumerator(), depth),
        IEnumerable items => Guarded(() => Sequence(items.GetEnumerator(), depth)),
        IEnumerator items => Sequence(items, depth),
        _ => Guarded(() => Named(value)),
    };

    static string Named(object value)
    {
        string text = value.ToString();
        return text == value.GetType().ToString() ? "object" : Text(text);
    }

    static IEnumerable<object> Parts(ITuple tuple)
    {
        for (int i = 0; i < tuple.Length; i++) yield return tuple[i];
    }

    static string Sequence(IEnumerator items, int depth)
    {
        var seen = new List<string>();
        try
        {
            while (seen.Count < MostItems && items.MoveNext()) seen.Add(Value(items.Current, depth));
        }
        catch (Exception exception)
        {
            seen.Add("!" + Thrown(exception));
        }
        return "[" + string.Join(", ", seen) + "]";
    }

    static string Flushed(StreamWriter writer)
    {
        writer.Flush();
        return Contents(writer.BaseStream);
    }

    static string Contents(Stream stream)
    {
        string text = (stream.CanRead ? "r" : "-") + (stream.CanWrite ? "w" : "-") + (stream.CanSeek ? "s" : "-");
        if (!stream.CanSeek) return text;
        stream.Flush();
        text += " at " + Value(stream.Position) + " of " + Value(stream.Length);
        return stream is MemoryStream { Length: < MostUnits } memory ? text + Value(memory.ToArray()) : text;
    }

    static string Escape(string text)
    {
        var escaped = new StringBuilder();
        foreach (char unit in text)
        {
            if (unit is >= ' ' and <= '~') escaped.Append(unit);
            else escaped.Append("\\u").Append(((int)unit).ToString("X4", Invariant));
        }
        return escaped.ToString();
    }
}
