using System.ComponentModel;

namespace System.Data;

public class DataColumn(string columnName, Type dataType) : MarshalByValueComponent
{
    public DataColumn(string columnName) : this(columnName, typeof(string)) { }

    public string ColumnName
    {
        get => field ?? "";
        set;
    } = columnName;

    public Type DataType { get; } = dataType == null ? throw new ArgumentNullException(nameof(dataType))
        : Nullable.GetUnderlyingType(dataType) == null ? dataType
        : throw new NotSupportedException("DataSet does not support System.Nullable<>.");

    public int Ordinal { get; internal set; } = -1;

    public override string ToString() => ColumnName;

    /// <summary>The value as the column stores it.</summary>
    internal object Stored(object value)
    {
        if (value == null && DataType.IsValueType)
            throw new ArgumentException($"Cannot set Column '{ColumnName}' to be null. Please use DBNull instead.");
        try
        {
            return value is null or DBNull ? DBNull.Value
                : DataType.IsInstanceOfType(value) ? value
                : DataType == typeof(string) ? value.ToString()
                : Convert.ChangeType(value, DataType);
        }
        catch (Exception cause)
        {
            throw new ArgumentException(
                $"{cause.Message}Couldn't store <{value}> in {ColumnName} Column.  Expected type is {DataType.Name}.",
                cause);
        }
    }
}
