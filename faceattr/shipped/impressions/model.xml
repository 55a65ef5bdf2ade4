<?xml version="1.0"?>
<net name="faceattr" version="11">
	<layers>
		<layer id="0" name="single:0" type="Parameter" version="opset1">
			<data shape="1,1536" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="single:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="Const" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="Const:0" />
			</output>
		</layer>
		<layer id="2" name="Constant_888" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="4" size="6144" />
			<output>
				<port id="0" precision="FP32" names="normalization_9/Sub/y:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="normalization_9/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_9/Sub:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_890" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="6148" size="6144" />
			<output>
				<port id="0" precision="FP32" names="normalization_9/Sqrt/x:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_39" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="6" name="normalization_9/Sqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_9/Sqrt:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="normalization_9/Const" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12296" size="4" />
			<output>
				<port id="0" precision="FP32" names="normalization_9/Const:0" />
			</output>
		</layer>
		<layer id="8" name="normalization_9/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_9/Maximum:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="normalization_9/truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="embedding">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Constant_910" type="Const" version="opset1">
			<data element_type="f16" shape="1536, 1004" offset="12300" size="3084288" />
			<output>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Convert_911" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>1536</dim>
					<dim>1004</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="dense_19/Cast/x:0">
					<dim>1536</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="dense_19/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>1004</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_19/MatMul:0">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Constant_894" type="Const" version="opset1">
			<data element_type="f32" shape="1004" offset="3096588" size="4016" />
			<output>
				<port id="0" precision="FP32" names="dense_19/BiasAdd/bias:0">
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="dense_19/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1004</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_19/BiasAdd:0">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="3100604" size="4" />
			<output>
				<port id="0" precision="I32" names="Sum/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Sum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Sum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Sub:0">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul_1:0">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="Exp:0">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_896" type="Const" version="opset1">
			<data element_type="f32" shape="1004, 17" offset="3100608" size="68272" />
			<output>
				<port id="0" precision="FP32" names="dense_20/Cast/x:0">
					<dim>1004</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="dense_20/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1004</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1004</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_20/MatMul:0">
					<dim>1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="dense_20/BiasAdd/bias" type="Const" version="opset1">
			<data element_type="f32" shape="17" offset="3168880" size="68" />
			<output>
				<port id="0" precision="FP32" names="dense_20/BiasAdd/bias:0">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="dense_20/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_20/BiasAdd:0">
					<dim>1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168948" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_2/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168956" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_2/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_2/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_2:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168972" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168948" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Const_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="Const_1:0" />
			</output>
		</layer>
		<layer id="34" name="Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="Sub_1:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Const_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3168980" size="4" />
			<output>
				<port id="0" precision="FP32" names="Const_2:0" />
			</output>
		</layer>
		<layer id="36" name="truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="truediv:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="clip_by_value/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3168984" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value/Minimum/y:0" />
			</output>
		</layer>
		<layer id="38" name="clip_by_value/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="clip_by_value/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3168988" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value/y:0" />
			</output>
		</layer>
		<layer id="40" name="clip_by_value" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168956" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_1/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168972" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_1/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_1/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_1:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_898" type="Const" version="opset1">
			<data element_type="f32" shape="1536, 8" offset="3168992" size="49152" />
			<output>
				<port id="0" precision="FP32" names="dense_21/Cast/x:0">
					<dim>1536</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="dense_21/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_21/MatMul:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="dense_21/BiasAdd/bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="3218144" size="32" />
			<output>
				<port id="0" precision="FP32" names="dense_21/BiasAdd/bias:0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="dense_21/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_21/BiasAdd:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Sub_2:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul_2:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add_1:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="strided_slice_10/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168948" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_10/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="strided_slice_10/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218176" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_10/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="strided_slice_10/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_10/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="strided_slice_10" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_10:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="rescaling_24/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218184" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_24/Cast/x:0" />
			</output>
		</layer>
		<layer id="58" name="rescaling_24/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_24/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="rescaling_24/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218188" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_24/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="60" name="rescaling_24/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_24/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="clip_by_value_1/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218192" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_1/Minimum/y:0" />
			</output>
		</layer>
		<layer id="62" name="clip_by_value_1/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_1/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="clip_by_value_1/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218196" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_1/y:0" />
			</output>
		</layer>
		<layer id="64" name="clip_by_value_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_1:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="strided_slice_9/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218176" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_9/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="strided_slice_9/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218200" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_9/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="strided_slice_9/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_9/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="strided_slice_9" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_9:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="rescaling_25/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218208" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_25/Cast/x:0" />
			</output>
		</layer>
		<layer id="70" name="rescaling_25/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_25/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="rescaling_25/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218212" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_25/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="72" name="rescaling_25/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_25/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="clip_by_value_2/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218216" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_2/Minimum/y:0" />
			</output>
		</layer>
		<layer id="74" name="clip_by_value_2/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_2/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="clip_by_value_2/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218220" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_2/y:0" />
			</output>
		</layer>
		<layer id="76" name="clip_by_value_2" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_2:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="strided_slice_8/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218200" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_8/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="strided_slice_8/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218224" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_8/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="strided_slice_8/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_8/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="strided_slice_8" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_8:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="rescaling_26/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218232" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_26/Cast/x:0" />
			</output>
		</layer>
		<layer id="82" name="rescaling_26/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_26/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="rescaling_26/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218236" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_26/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="84" name="rescaling_26/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_26/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="clip_by_value_3/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218240" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_3/Minimum/y:0" />
			</output>
		</layer>
		<layer id="86" name="clip_by_value_3/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_3/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="clip_by_value_3/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218244" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_3/y:0" />
			</output>
		</layer>
		<layer id="88" name="clip_by_value_3" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_3:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="strided_slice_7/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218224" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_7/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="strided_slice_7/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218248" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_7/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="strided_slice_7/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_7/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="strided_slice_7" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_7:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="rescaling_27/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218256" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_27/Cast/x:0" />
			</output>
		</layer>
		<layer id="94" name="rescaling_27/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_27/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="rescaling_27/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218260" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_27/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="96" name="rescaling_27/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_27/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="clip_by_value_4/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218264" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_4/Minimum/y:0" />
			</output>
		</layer>
		<layer id="98" name="clip_by_value_4/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_4/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="clip_by_value_4/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218268" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_4/y:0" />
			</output>
		</layer>
		<layer id="100" name="clip_by_value_4" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_4:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="strided_slice_6/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218248" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_6/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="strided_slice_6/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218272" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_6/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="strided_slice_6/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_6/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="strided_slice_6" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_6:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="rescaling_28/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218280" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_28/Cast/x:0" />
			</output>
		</layer>
		<layer id="106" name="rescaling_28/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_28/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="rescaling_28/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218284" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_28/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="108" name="rescaling_28/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_28/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="clip_by_value_5/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218288" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_5/Minimum/y:0" />
			</output>
		</layer>
		<layer id="110" name="clip_by_value_5/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_5/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="clip_by_value_5/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218292" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_5/y:0" />
			</output>
		</layer>
		<layer id="112" name="clip_by_value_5" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_5:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="strided_slice_5/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218272" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_5/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="strided_slice_5/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218296" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_5/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="strided_slice_5/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_5/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="strided_slice_5" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_5:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="rescaling_29/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218304" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_29/Cast/x:0" />
			</output>
		</layer>
		<layer id="118" name="rescaling_29/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_29/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="rescaling_29/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218308" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_29/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="120" name="rescaling_29/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_29/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="clip_by_value_6/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218312" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_6/Minimum/y:0" />
			</output>
		</layer>
		<layer id="122" name="clip_by_value_6/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_6/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="clip_by_value_6/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218316" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_6/y:0" />
			</output>
		</layer>
		<layer id="124" name="clip_by_value_6" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_6:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="strided_slice_4/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218296" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_4/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="strided_slice_4/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218320" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_4/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="strided_slice_4/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_4/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="strided_slice_4" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_4:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="rescaling_30/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218328" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_30/Cast/x:0" />
			</output>
		</layer>
		<layer id="130" name="rescaling_30/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_30/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="rescaling_30/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218332" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_30/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="132" name="rescaling_30/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_30/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="clip_by_value_7/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218336" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_7/Minimum/y:0" />
			</output>
		</layer>
		<layer id="134" name="clip_by_value_7/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_7/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="clip_by_value_7/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218340" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_7/y:0" />
			</output>
		</layer>
		<layer id="136" name="clip_by_value_7" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_7:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="strided_slice_3/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218320" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_3/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="strided_slice_3/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168956" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_3/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="strided_slice_3/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_3/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="strided_slice_3" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_3:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="rescaling_31/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218344" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_31/Cast/x:0" />
			</output>
		</layer>
		<layer id="142" name="rescaling_31/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_31/mul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="rescaling_31/Cast_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218348" size="4" />
			<output>
				<port id="0" precision="FP32" names="rescaling_31/Cast_1/x:0" />
			</output>
		</layer>
		<layer id="144" name="rescaling_31/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="rescaling_31/add:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="clip_by_value_8/Minimum/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218352" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_8/Minimum/y:0" />
			</output>
		</layer>
		<layer id="146" name="clip_by_value_8/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_8/Minimum:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="clip_by_value_8/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218356" size="4" />
			<output>
				<port id="0" precision="FP32" names="clip_by_value_8/y:0" />
			</output>
		</layer>
		<layer id="148" name="clip_by_value_8" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clip_by_value_8:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="8" precision="FP32" names="concat:0">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="strided_slice_13/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168948" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_13/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="strided_slice_13/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218176" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_13/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="strided_slice_13/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_13/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="strided_slice_13" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_13:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="strided_slice_14/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218176" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_14/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="strided_slice_14/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218200" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_14/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="strided_slice_14/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_14/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="strided_slice_14" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_14:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="strided_slice_15/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218200" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_15/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="strided_slice_15/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218224" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_15/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="strided_slice_15/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_15/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="strided_slice_15" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_15:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="strided_slice_11/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218224" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_11/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="strided_slice_11/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218248" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_11/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="strided_slice_11/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_11/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="strided_slice_11" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_11:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3218360" size="4" />
			<output>
				<port id="0" precision="FP32" names="Cast:0" />
			</output>
		</layer>
		<layer id="167" name="GreaterEqual" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="GreaterEqual:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="strided_slice_12/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218248" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_12/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="strided_slice_12/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218272" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_12/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="strided_slice_12/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_12/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="strided_slice_12" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_12:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="dense_22/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="3168988" size="4" />
			<output>
				<port id="0" precision="FP32" names="dense_22/Cast/x:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="dense_22/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_22/MatMul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="dense_22/BiasAdd/bias" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="3218364" size="4" />
			<output>
				<port id="0" precision="FP32" names="dense_22/BiasAdd/bias:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="dense_22/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_22/BiasAdd:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="SelectV2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="SelectV2:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="strided_slice_16/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218272" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_16/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="strided_slice_16/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218296" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_16/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="strided_slice_16/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_16/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="strided_slice_16" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_16:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="strided_slice_17/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218296" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_17/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="strided_slice_17/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218320" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_17/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="strided_slice_17/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_17/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="strided_slice_17" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_17:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="strided_slice_18/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218320" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_18/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="strided_slice_18/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168956" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_18/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="strided_slice_18/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_18/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="strided_slice_18" type="StridedSlice" version="opset1">
			<data begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_18:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="8" precision="FP32" names="scores">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_900" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="3218368" size="6144" />
			<output>
				<port id="0" precision="FP32" names="normalization_10/Sub/y:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="normalization_10/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_10/Sub:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_902" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="3224512" size="6144" />
			<output>
				<port id="0" precision="FP32" names="normalization_10/Sqrt/x:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_216" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="194" name="normalization_10/Sqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_10/Sqrt:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="normalization_10/Const" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12296" size="4" />
			<output>
				<port id="0" precision="FP32" names="normalization_10/Const:0" />
			</output>
		</layer>
		<layer id="196" name="normalization_10/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_10/Maximum:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="normalization_10/truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_10/truediv:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_904" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="3230656" size="6144" />
			<output>
				<port id="0" precision="FP32" names="normalization_11/Sub/y:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="normalization_11/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_11/Sub:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_906" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1536" offset="3236800" size="6144" />
			<output>
				<port id="0" precision="FP32" names="normalization_11/Sqrt/x:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Constant_212" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="normalization_11/Sqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_11/Sqrt:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="normalization_11/Const" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12296" size="4" />
			<output>
				<port id="0" precision="FP32" names="normalization_11/Const:0" />
			</output>
		</layer>
		<layer id="204" name="normalization_11/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_11/Maximum:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="normalization_11/truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="normalization_11/truediv:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul_4:0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Sum_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="3100604" size="4" />
			<output>
				<port id="0" precision="I32" names="Sum_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Sum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Sum_1:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Constant_908" type="Const" version="opset1">
			<data element_type="f32" shape="1536, 16" offset="3242944" size="98304" />
			<output>
				<port id="0" precision="FP32" names="dense_23/Cast/x:0">
					<dim>1536</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="dense_23/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1536</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_23/MatMul:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul_3:0">
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Sum_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="3100604" size="4" />
			<output>
				<port id="0" precision="I32" names="Sum_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Sum_2" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Sum_2:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Sub_3:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="dense_24/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="3341248" size="4" />
			<output>
				<port id="0" precision="FP32" names="dense_24/Cast/x:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="dense_24/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_24/MatMul:0">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="strided_slice_19/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168948" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_19/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="strided_slice_19/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3218176" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_19/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="strided_slice_19/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="3168964" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_19/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="strided_slice_19" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="novelty">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Identity:0" type="Result" version="opset1" output_names="embedding">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
		</layer>
		<layer id="222" name="Identity_1:0" type="Result" version="opset1" output_names="novelty">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
		</layer>
		<layer id="223" name="Identity_2:0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="3" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="19" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="9" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="9" to-port="1" />
		<edge from-layer="9" from-port="2" to-layer="15" to-port="1" />
		<edge from-layer="9" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="9" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="9" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="0" />
		<edge from-layer="11" from-port="1" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="15" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="18" to-port="1" />
		<edge from-layer="18" from-port="2" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="20" from-port="1" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="26" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="3" />
		<edge from-layer="28" from-port="4" to-layer="52" to-port="0" />
		<edge from-layer="28" from-port="4" to-layer="50" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="30" from-port="0" to-layer="32" to-port="2" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="3" />
		<edge from-layer="32" from-port="4" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="44" to-port="2" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="3" />
		<edge from-layer="44" from-port="4" to-layer="49" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="56" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="3" />
		<edge from-layer="56" from-port="4" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="68" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="3" />
		<edge from-layer="68" from-port="4" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="149" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="80" to-port="2" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="3" />
		<edge from-layer="80" from-port="4" to-layer="82" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="149" to-port="2" />
		<edge from-layer="89" from-port="0" to-layer="92" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="92" to-port="2" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="3" />
		<edge from-layer="92" from-port="4" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="149" to-port="3" />
		<edge from-layer="101" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="104" to-port="2" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="3" />
		<edge from-layer="104" from-port="4" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="149" to-port="4" />
		<edge from-layer="113" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="116" to-port="2" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="3" />
		<edge from-layer="116" from-port="4" to-layer="118" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="149" to-port="5" />
		<edge from-layer="125" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="2" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="3" />
		<edge from-layer="128" from-port="4" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="149" to-port="6" />
		<edge from-layer="137" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="2" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="3" />
		<edge from-layer="140" from-port="4" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="149" to-port="7" />
		<edge from-layer="149" from-port="8" to-layer="188" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="184" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="180" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="171" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="165" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="161" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="153" to-port="0" />
		<edge from-layer="149" from-port="8" to-layer="157" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="151" from-port="0" to-layer="153" to-port="2" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="3" />
		<edge from-layer="153" from-port="4" to-layer="189" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="155" from-port="0" to-layer="157" to-port="2" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="3" />
		<edge from-layer="157" from-port="4" to-layer="189" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="161" to-port="2" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="3" />
		<edge from-layer="161" from-port="4" to-layer="189" to-port="2" />
		<edge from-layer="162" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="165" to-port="2" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="3" />
		<edge from-layer="165" from-port="4" to-layer="173" to-port="0" />
		<edge from-layer="165" from-port="4" to-layer="189" to-port="3" />
		<edge from-layer="165" from-port="4" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="171" to-port="2" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="3" />
		<edge from-layer="171" from-port="4" to-layer="176" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="176" to-port="2" />
		<edge from-layer="176" from-port="3" to-layer="189" to-port="4" />
		<edge from-layer="177" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="180" to-port="2" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="3" />
		<edge from-layer="180" from-port="4" to-layer="189" to-port="5" />
		<edge from-layer="181" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="184" to-port="2" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="3" />
		<edge from-layer="184" from-port="4" to-layer="189" to-port="6" />
		<edge from-layer="185" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="186" from-port="0" to-layer="188" to-port="2" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="3" />
		<edge from-layer="188" from-port="4" to-layer="189" to-port="7" />
		<edge from-layer="189" from-port="8" to-layer="223" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="218" from-port="0" to-layer="220" to-port="2" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="3" />
		<edge from-layer="220" from-port="4" to-layer="222" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
