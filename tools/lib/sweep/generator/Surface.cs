using System;
using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// What the class library makes public. Programs are written with .NET's symbols, and ask here which of them it has.
sealed class Surface
{
    readonly Compilation _dotnet;
    readonly Dictionary<ISymbol, HashSet<string>> _members = new(SymbolEqualityComparer.Default);
    ILookup<string, IMethodSymbol> _producers;

    public Surface(string library, Compilation dotnet)
    {
        _dotnet = dotnet;
        var reference = MetadataReference.CreateFromFile(library);
        var compilation = CSharpCompilation.Create("Surface", [], [reference]);
        var ours = (IAssemblySymbol)compilation.GetAssemblyOrModuleSymbol(reference);
        foreach (INamedTypeSymbol type in PublicTypes(ours.GlobalNamespace)) Types[Names.InMetadata(type)] = type;
    }

    /// The library's own symbols, by their names in metadata.
    public SortedDictionary<string, INamedTypeSymbol> Types { get; } = new(StringComparer.Ordinal);

    /// Constructors, accessors and operators are methods too. A struct's implicit constructor is not in metadata.
    public static IEnumerable<IMethodSymbol> PublicMethods(INamedTypeSymbol type) =>
        type.GetMembers().OfType<IMethodSymbol>().Where(method =>
            method.DeclaredAccessibility == Accessibility.Public && !method.IsImplicitlyDeclared);

    public INamedTypeSymbol InDotNet(INamedTypeSymbol ours) => _dotnet.GetTypeByMetadataName(Names.InMetadata(ours));

    public bool Has(ISymbol member)
    {
        member = member.OriginalDefinition;
        if (!_members.TryGetValue(member.ContainingType, out HashSet<string> keys))
        {
            INamedTypeSymbol ours = Types.GetValueOrDefault(Names.InMetadata(member.ContainingType));
            var members = ours?.GetMembers().Where(own => own.DeclaredAccessibility == Accessibility.Public) ?? [];
            keys = _members[member.ContainingType] = [.. members.Select(Key)];
        }
        return keys.Contains(Key(member)) || member is IMethodSymbol { OverriddenMethod: { } hidden } && Has(hidden);
    }

    public bool Implements(INamedTypeSymbol type, INamedTypeSymbol contract) =>
        Types.TryGetValue(Names.InMetadata(type), out INamedTypeSymbol ours)
        && ours.AllInterfaces.Any(own => own.ToDisplayString(Names.Full) == contract.ToDisplayString(Names.Full));

    /// A member's name and parameters, without its type.
    public static string Key(ISymbol member)
    {
        string id = member.OriginalDefinition.GetDocumentationCommentId();
        return id[(member.ContainingType.OriginalDefinition.GetDocumentationCommentId().Length + 1)..];
    }

    /// The library's methods that return a type, as .NET declares them, the shortest first.
    public IEnumerable<IMethodSymbol> Producers(INamedTypeSymbol type)
    {
        _producers ??= Types.Values.SelectMany(PublicMethods)
            .Where(method => method.ReturnType is INamedTypeSymbol)
            .OrderBy(method => method.Parameters.Length)
            .ToLookup(method => Names.InMetadata((INamedTypeSymbol)method.ReturnType));
        return _producers[Names.InMetadata(type)].SelectMany(ours =>
            PublicMethods(InDotNet(ours.ContainingType))
                .Where(theirs => theirs.Name == ours.Name && Key(theirs) == Key(ours)));
    }

    static IEnumerable<INamedTypeSymbol> PublicTypes(INamespaceOrTypeSymbol scope)
    {
        foreach (INamespaceOrTypeSymbol inner in scope.GetMembers().OfType<INamespaceOrTypeSymbol>())
        {
            if (inner.DeclaredAccessibility != Accessibility.Public) continue;
            if (inner is INamedTypeSymbol type) yield return type;
            foreach (INamedTypeSymbol nested in PublicTypes(inner)) yield return nested;
        }
    }
}
