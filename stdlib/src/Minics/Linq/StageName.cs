using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>
/// What .NET prints for a query, which programs show when they print one in place of its elements. .NET has a class
/// for each pairing of an operator and a kind of source.
/// </summary>
internal sealed class StageName(string kind, params Type[] arguments)
{
    private const string Suffix = "Iterator";

    public static StageName Of(string kind, params Type[] arguments) => new StageName(kind + Suffix, arguments);

    /// <summary>For an operator that is an iterator block on .NET, whose class has a name that the compiler chose.</summary>
    public static StageName OfBlock(string method, Type element) => new StageName($"<{method}{Suffix}>d", element);

    public static StageName OfWhere<T>(IEnumerable<T> source) =>
        source is Filter<T> filter
            ? filter.Name
            : Of(source is T[] ? "ArrayWhere" : source is List<T> or ListItself<T> ? "ListWhere" : "IEnumerableWhere", typeof(T));

    public static StageName OfSelect<T>(IEnumerable<T> source, Type result) => source switch
    {
        List<T> or ListItself<T> => Of("ListSelect", typeof(T), result),
        Stage<T> stage => stage.Name.Selecting(typeof(T), result),
        T[] => Of("ArraySelect", typeof(T), result),
        _ => Of(source is IList<T> ? "IListSelect" : "IEnumerableSelect", typeof(T), result),
    };

    /// <summary>Of Skip or Take over a sequence with a length.</summary>
    public StageName Sliced() =>
        kind is "ArraySelectIterator" or "ListSelectIterator" or "IListSelectIterator" ? Of("IListSkipTakeSelect", arguments) : this;

    public override string ToString() => $"System.Linq.Enumerable+{kind}`{arguments.Length}[{string.Join<Type>(",", arguments)}]";

    private StageName Selecting(Type element, Type result)
    {
        if (kind[0] == '<')
            return Of("IEnumerableSelect", element, result);
        if (kind.Contains("SelectIterator"))
            return new StageName(kind, arguments[0], result);
        return kind.Contains("Where") || kind is "RangeIterator" or "IListSkipTakeIterator"
            ? Of(kind[..^Suffix.Length] + "Select", element, result)
            : Of("IteratorSelect", element, result);
    }
}
