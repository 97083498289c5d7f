using System;

namespace Minics;

/// <summary>An immutable array of any element type.</summary>
internal interface IArrayHolder
{
    Array Array { get; }
}
