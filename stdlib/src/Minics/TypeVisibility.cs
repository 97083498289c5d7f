namespace Minics;

/// <summary>As ECMA-335 II.23.1.15 numbers them.</summary>
internal enum TypeVisibility
{
    NotPublic,
    Public,
    NestedPublic,
    NestedPrivate,
    NestedFamily,
    NestedAssembly,
    NestedFamilyAndAssembly,
    NestedFamilyOrAssembly
}
