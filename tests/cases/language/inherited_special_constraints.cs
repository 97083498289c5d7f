// An override can inherit a constraint that cannot be written, such as `string`.
using static System.Console;

new TextSize().Show("four");
new ArraySize().Show(new int[3]);
abstract class Size<TBound>
{
    public abstract void Show<T>(T value)
        where T : TBound;
}

class TextSize : Size<string>
{
    public override void Show<T>(T value) => WriteLine($"{value.Length} {value[1]}");
}

class ArraySize : Size<Array>
{
    public override void Show<T>(T value) => WriteLine(value.Length);
}
