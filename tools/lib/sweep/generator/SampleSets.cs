using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

/// Expressions of one type. `Places` limits them to the operands whose place it matches.
sealed record SampleSet(IMethodSymbol Symbol, ITypeSymbol Type, Regex Places, string[] Expressions);

/// The files under `samples`, which `samples/Rules.cs` describes.
sealed class SampleSets
{
    readonly INamedTypeSymbol _class;
    readonly Dictionary<string, Regex> _rules = [];

    public SampleSets(CSharpCompilation empty, string folder)
    {
        SyntaxTree[] trees =
            [.. Directory.GetFiles(folder).Order()
                .Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), path: path))];
        if (trees.SelectMany(tree => tree.GetDiagnostics()).FirstOrDefault() is { } error)
            throw new InvalidDataException(error.ToString());
        Compilation = empty.AddSyntaxTrees(trees);
        _class = Compilation.GetTypeByMetadataName("Samples");
        var usings = trees.SelectMany(tree => tree.GetCompilationUnitRoot().Usings).ToArray();
        Usings = string.Join("\n", usings);
        Namespaces = [.. usings.Where(line => line.StaticKeyword == default).Select(line => line.Name.ToString())];
        All = [.. _class.GetMembers().OfType<IMethodSymbol>().Where(IsSet).Select(Read)];
        Candidates = [.. ((INamedTypeSymbol)Field("TypeArguments").Type).TupleElements.Select(element => element.Type)];
    }

    public CSharpCompilation Compilation { get; }

    public string Usings { get; }

    public string[] Namespaces { get; }

    public SampleSet[] All { get; }

    public ITypeSymbol[] Candidates { get; }

    public bool Matches(string rule, string text)
    {
        if (!_rules.ContainsKey(rule))
            _rules[rule] = new Regex((string)Field(rule).ConstantValue, RegexOptions.IgnorePatternWhitespace);
        return _rules[rule].IsMatch(text);
    }

    IFieldSymbol Field(string name) => (IFieldSymbol)_class.GetMembers(name).Single();

    static bool IsSet(IMethodSymbol method) => method.ReturnType is IArrayTypeSymbol && method.Parameters.IsEmpty;

    static SampleSet Read(IMethodSymbol method)
    {
        var syntax = (MethodDeclarationSyntax)method.DeclaringSyntaxReferences[0].GetSyntax();
        var elements = ((CollectionExpressionSyntax)syntax.ExpressionBody.Expression).Elements;
        string[] expressions = [.. elements.Select(element => Regex.Replace(element.ToString(), @"\n\s*", " "))];
        var places = (string)method.GetAttributes().SingleOrDefault()?.ConstructorArguments[0].Value;
        Regex pattern = places == null ? null : new Regex(places, RegexOptions.IgnorePatternWhitespace);
        return new SampleSet(method, ((IArrayTypeSymbol)method.ReturnType).ElementType, pattern, expressions);
    }
}
