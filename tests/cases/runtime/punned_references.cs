// One array, or one object, is written through one type and read through another.
// The attributes keep .NET's optimiser, which gets this wrong, away. They do not stop ours.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

var view = new View { Bytes = new byte[64] };
var twins = new Twins { First = new First() };
long sum = 0;
for (int i = 0; i < 100_000; i++)
    sum += Elements(view.Bytes, view.Words, i) + Fields(twins.First, twins.Second, i);
Console.WriteLine(sum);

[MethodImpl(MethodImplOptions.NoOptimization)]
static int Elements(byte[] bytes, int[] words, int value)
{
    words[0] = 0;
    bytes[0] = (byte)value;
    return words[0];
}

[MethodImpl(MethodImplOptions.NoOptimization)]
static int Fields(First first, Second second, int value)
{
    first.Value = 0;
    second.Value = value;
    return first.Value;
}

class First { public int Value; }

class Second { public int Value; }

[StructLayout(LayoutKind.Explicit)]
class View
{
    [FieldOffset(0)] public byte[] Bytes;
    [FieldOffset(0)] public int[] Words;
}

[StructLayout(LayoutKind.Explicit)]
struct Twins
{
    [FieldOffset(0)] public First First;
    [FieldOffset(0)] public Second Second;
}
