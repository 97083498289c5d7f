using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;

/// The lists of samples that one program uses, each with a helper that makes its nth.
sealed class Operands(Sampler sampler, Names names, Helpers helpers)
{
    readonly Dictionary<string, int> _numbers = [];

    public List<string[]> Samples { get; } = [];

    /// The helper's name and the list's number, or null if there is no sample.
    public (string Maker, int Number)? Find(ITypeSymbol type, string place, bool mayBeNull)
    {
        string[] values = sampler.Of(type, place);
        if (values.Length == 0) return null;
        if (type.IsReferenceType && mayBeNull) values = [.. values, "null"];
        var cases = values
            .Select((value, i) => (i == values.Length - 1 ? "default" : $"case {i}") + $": return {value};");
        string body = $"switch (n) {{ {string.Join(" ", cases)} }}";
        string maker = helpers.Add($"static {names.Of(type)} @(int n) {{ {body} }}");
        if (_numbers.TryAdd(maker, Samples.Count)) Samples.Add(values);
        return (maker, _numbers[maker]);
    }
}
