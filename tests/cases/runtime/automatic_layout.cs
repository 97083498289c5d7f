// Tuples, and structs that hold references, are packed as .NET packs them.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Console.WriteLine(Unsafe.SizeOf<(byte, long, byte)>());
Console.WriteLine(Unsafe.SizeOf<(byte, int, byte, short)>());
Console.WriteLine(Unsafe.SizeOf<(byte, byte, byte)>());
Console.WriteLine(Unsafe.SizeOf<(int, int, int)>());
Console.WriteLine(Unsafe.SizeOf<(byte, Guid, byte)>());
Console.WriteLine(Unsafe.SizeOf<Named>());
Console.WriteLine(MemoryMarshal.Cast<(int, long), long>([(1, 2L)])[0]);
Console.WriteLine(string.Join(' ', typeof(Exception).GetInterfaces().Select(type => type.Name)));

record struct Named(byte Before, string Name, byte After);
