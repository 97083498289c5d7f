namespace System.Globalization;

public enum DigitShapes
{
    Context,
    None,
    NativeNational,
}
