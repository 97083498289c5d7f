// A value of such a type parameter is tested for null, and used as a receiver, without being boxed.
Check(new Cursor(), new Cursor { Position = 5 });
Check(new Marker(), new Marker { Position = 5 });

static void Check<T>(T value, T other) where T : IPosition, allows ref struct
{
    bool isNull = value == null;
    bool isSome = value is not null;
    Console.WriteLine($"{isNull} {isSome} {value is null} {value?.Position}");
    Console.WriteLine((object)new Marker { Position = 9 } is T found ? found.Position : -1);
    value.Position += Use(value = other);
    Console.WriteLine(value.Position);
}

static int Use<T>(T value) where T : allows ref struct => 1;

interface IPosition { int Position { get; set; } }
ref struct Cursor : IPosition { public int Position { get; set; } }
class Marker : IPosition { public int Position { get; set; } }
