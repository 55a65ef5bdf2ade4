<?xml version="1.0"?>
<net name="faceattr" version="11">
	<layers>
		<layer id="0" name="single:0" type="Parameter" version="opset1">
			<data shape="1,250,250,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="single:0">
					<dim>1</dim>
					<dim>250</dim>
					<dim>250</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="patches.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/patches/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="patches.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/patches/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="positions.weight" type="Parameter" version="opset1">
			<data shape="196,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/positions/add/y:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="block.0.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="block.0.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="block.0.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="block.0.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="block.0.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="block.0.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="block.0.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="block.0.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="block.0.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="block.0.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="block.0.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="block.0.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="block.0.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="block.0.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="block.0.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="block.0.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="block.1.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="block.1.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="block.1.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="block.1.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="block.1.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="block.1.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="block.1.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="block.1.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="block.1.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="block.1.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="block.1.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="block.1.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="block.1.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="block.1.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="block.1.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="block.1.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="block.2.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="block.2.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="block.2.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="block.2.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="block.2.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="block.2.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="block.2.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="block.2.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="block.2.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="block.2.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="block.2.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="block.2.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="block.2.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="block.2.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="block.2.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="block.2.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="block.3.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="block.3.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="block.3.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="block.3.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="block.3.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="block.3.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="block.3.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="block.3.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="block.3.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="block.3.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="block.3.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="block.3.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="block.3.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="block.3.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="block.3.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="block.3.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="block.4.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="block.4.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="block.4.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="block.4.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="block.4.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="block.4.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="block.4.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="block.4.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="block.4.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="block.4.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="block.4.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="block.4.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="block.4.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="block.4.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="block.4.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="block.4.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="block.5.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="block.5.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="block.5.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="block.5.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="block.5.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="block.5.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="block.5.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="block.5.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="block.5.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="block.5.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="block.5.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="block.5.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="block.5.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="block.5.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="block.5.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="block.5.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="block.6.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="block.6.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="block.6.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="block.6.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="block.6.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="block.6.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="block.6.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="block.6.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="block.6.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="block.6.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="block.6.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="block.6.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="block.6.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="block.6.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="block.6.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="block.6.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="block.7.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="block.7.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="block.7.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="block.7.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="block.7.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="block.7.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="block.7.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="block.7.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="block.7.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="block.7.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="block.7.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="block.7.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="block.7.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="block.7.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="block.7.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="block.7.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="block.8.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="block.8.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="block.8.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="block.8.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="block.8.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="block.8.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="block.8.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="block.8.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="block.8.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="block.8.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="block.8.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="block.8.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="block.8.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="block.8.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="block.8.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="block.8.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="block.9.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="block.9.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="block.9.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="block.9.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="block.9.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="block.9.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="block.9.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="block.9.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="block.9.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="block.9.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="block.9.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="block.9.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="block.9.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="block.9.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="block.9.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="block.9.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="block.10.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="block.10.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="block.10.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="block.10.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="block.10.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="block.10.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="block.10.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="block.10.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="block.10.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="block.10.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="block.10.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="block.10.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="block.10.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="block.10.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="block.10.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="block.10.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="block.11.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="block.11.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="block.11.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="block.11.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="block.11.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="block.11.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="block.11.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="block.11.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="block.11.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="block.11.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="block.11.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="block.11.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="block.11.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="block.11.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="block.11.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="block.11.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="norm.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/norm/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="norm.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/norm/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="probe.weight" type="Parameter" version="opset1">
			<data shape="1,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/probe/add/y:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="pool.query.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.query/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="pool.query.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.query/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="pool.key.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.key/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="pool.key.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.key/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="pool.value.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.value/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="pool.value.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.value/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="pool.mix.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mix/Cast/x:0">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="pool.mix.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mix/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="pool.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/mul/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="pool.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/add_1/y:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="pool.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Cast/x:0">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="pool.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/BiasAdd/bias:0">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="pool.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc2/Cast/x:0">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="pool.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc2/BiasAdd/bias:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="cropping2d/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="0" size="16" />
			<output>
				<port id="0" precision="I32" names="cropping2d/strided_slice/stack:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="cropping2d/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="0" size="16" />
			<output>
				<port id="0" precision="I32" names="cropping2d/strided_slice/stack_1:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="cropping2d/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="16" size="16" />
			<output>
				<port id="0" precision="I32" names="cropping2d/strided_slice/stack_2:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="cropping2d/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0, 0, 1" end_mask="1, 1, 1, 1" new_axis_mask="0, 0, 0, 0" shrink_axis_mask="0, 0, 0, 0" ellipsis_mask="0, 0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>250</dim>
					<dim>250</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
				<port id="2" precision="I32">
					<dim>4</dim>
				</port>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="cropping2d/strided_slice:0">
					<dim>1</dim>
					<dim>250</dim>
					<dim>250</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_5122" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="32" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Transpose_5123" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>250</dim>
					<dim>250</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>250</dim>
					<dim>250</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Transpose_1671" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>250</dim>
					<dim>250</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>250</dim>
					<dim>250</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="siglip2-b_224/resizing/resize/size" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="64" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/resizing/resize/size:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_1672" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="72" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Interpolate_1673" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>250</dim>
					<dim>250</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Transpose_4620" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="80" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Transpose_4622" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Transpose_4626" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="92" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Transpose_4628" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_4627" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="104" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="siglip2-b_224/rescaling/add" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/rescaling/add:0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>224</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="siglip2-b_224/functional_1/reshape/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="136" size="20" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/reshape/Reshape/shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="siglip2-b_224/functional_1/reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>224</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/reshape/Reshape:0">
					<dim>1</dim>
					<dim>14</dim>
					<dim>16</dim>
					<dim>14</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="siglip2-b_224/functional_1/permute/transpose/perm" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="156" size="20" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/permute/transpose/perm:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="siglip2-b_224/functional_1/permute/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>16</dim>
					<dim>14</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/permute/transpose:0">
					<dim>1</dim>
					<dim>14</dim>
					<dim>14</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="siglip2-b_224/functional_1/reshape_1/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/reshape_1/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="siglip2-b_224/functional_1/reshape_1/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>14</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/reshape_1/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="siglip2-b_224/functional_1/patches/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/patches/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="siglip2-b_224/functional_1/patches/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/patches/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="siglip2-b_224/functional_1/patches/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/patches/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="siglip2-b_224/functional_1/patches/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/patches/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="siglip2-b_224/functional_1/patches/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/patches/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="siglip2-b_224/functional_1/patches/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/patches/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="siglip2-b_224/functional_1/positions/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/positions/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="siglip2-b_224/functional_1/block.0.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="siglip2-b_224/functional_1/block.0.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.0.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="siglip2-b_224/functional_1/block.0.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="siglip2-b_224/functional_1/block.0.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="siglip2-b_224/functional_1/block.0.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="siglip2-b_224/functional_1/block.0.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="siglip2-b_224/functional_1/block.0.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="siglip2-b_224/functional_1/block.0.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="254" name="siglip2-b_224/functional_1/block.0.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="siglip2-b_224/functional_1/block.0.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="256" name="siglip2-b_224/functional_1/block.0.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_1696" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="258" name="siglip2-b_224/functional_1/block.0.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="siglip2-b_224/functional_1/block.0.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="siglip2-b_224/functional_1/block.0.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="siglip2-b_224/functional_1/block.0.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="siglip2-b_224/functional_1/block.0.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="siglip2-b_224/functional_1/block.0.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="siglip2-b_224/functional_1/block.0.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="siglip2-b_224/functional_1/block.0.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="siglip2-b_224/functional_1/block.0.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="siglip2-b_224/functional_1/block.0.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="siglip2-b_224/functional_1/attend/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="siglip2-b_224/functional_1/attend/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Transpose_4632" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Transpose_4634" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_4633" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="siglip2-b_224/functional_1/attend/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="siglip2-b_224/functional_1/block.0.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="siglip2-b_224/functional_1/block.0.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="siglip2-b_224/functional_1/block.0.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="siglip2-b_224/functional_1/block.0.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="siglip2-b_224/functional_1/block.0.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="siglip2-b_224/functional_1/block.0.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="siglip2-b_224/functional_1/attend/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="siglip2-b_224/functional_1/attend/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_4635" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="siglip2-b_224/functional_1/attend/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/transpose_1:0,siglip2-b_224/functional_1/attend/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="siglip2-b_224/functional_1/attend/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="siglip2-b_224/functional_1/attend/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="siglip2-b_224/functional_1/block.0.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="siglip2-b_224/functional_1/block.0.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="siglip2-b_224/functional_1/block.0.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="siglip2-b_224/functional_1/block.0.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="siglip2-b_224/functional_1/block.0.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="siglip2-b_224/functional_1/block.0.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="siglip2-b_224/functional_1/attend/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="siglip2-b_224/functional_1/attend/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="siglip2-b_224/functional_1/attend/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="siglip2-b_224/functional_1/attend/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="siglip2-b_224/functional_1/attend/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="siglip2-b_224/functional_1/attend/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="siglip2-b_224/functional_1/attend/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="siglip2-b_224/functional_1/attend/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="siglip2-b_224/functional_1/attend/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="siglip2-b_224/functional_1/block.0.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="siglip2-b_224/functional_1/block.0.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="siglip2-b_224/functional_1/block.0.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="siglip2-b_224/functional_1/block.0.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="siglip2-b_224/functional_1/block.0.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="siglip2-b_224/functional_1/block.0.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="siglip2-b_224/functional_1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="309" name="siglip2-b_224/functional_1/block.0.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="siglip2-b_224/functional_1/block.0.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.0.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="siglip2-b_224/functional_1/block.0.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="siglip2-b_224/functional_1/block.0.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="siglip2-b_224/functional_1/block.0.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="siglip2-b_224/functional_1/block.0.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="siglip2-b_224/functional_1/block.0.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="siglip2-b_224/functional_1/block.0.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="321" name="siglip2-b_224/functional_1/block.0.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="siglip2-b_224/functional_1/block.0.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="323" name="siglip2-b_224/functional_1/block.0.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_1752" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="325" name="siglip2-b_224/functional_1/block.0.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="siglip2-b_224/functional_1/block.0.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="siglip2-b_224/functional_1/block.0.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="siglip2-b_224/functional_1/block.0.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="siglip2-b_224/functional_1/block.0.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="337" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="338" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="339" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="340" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="siglip2-b_224/functional_1/block.0.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.0.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="siglip2-b_224/functional_1/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="siglip2-b_224/functional_1/block.1.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="siglip2-b_224/functional_1/block.1.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.1.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="siglip2-b_224/functional_1/block.1.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="siglip2-b_224/functional_1/block.1.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="siglip2-b_224/functional_1/block.1.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="siglip2-b_224/functional_1/block.1.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="siglip2-b_224/functional_1/block.1.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="siglip2-b_224/functional_1/block.1.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="366" name="siglip2-b_224/functional_1/block.1.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="siglip2-b_224/functional_1/block.1.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="368" name="siglip2-b_224/functional_1/block.1.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_1789" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="370" name="siglip2-b_224/functional_1/block.1.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="siglip2-b_224/functional_1/block.1.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="siglip2-b_224/functional_1/block.1.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="siglip2-b_224/functional_1/block.1.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="siglip2-b_224/functional_1/block.1.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="siglip2-b_224/functional_1/block.1.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="siglip2-b_224/functional_1/block.1.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="siglip2-b_224/functional_1/block.1.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="siglip2-b_224/functional_1/block.1.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="siglip2-b_224/functional_1/block.1.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="siglip2-b_224/functional_1/attend_1/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_1/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="siglip2-b_224/functional_1/attend_1/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Transpose_4640" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Transpose_4642" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Constant_4641" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="siglip2-b_224/functional_1/attend_1/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="siglip2-b_224/functional_1/block.1.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="siglip2-b_224/functional_1/block.1.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="siglip2-b_224/functional_1/block.1.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="siglip2-b_224/functional_1/block.1.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="siglip2-b_224/functional_1/block.1.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="siglip2-b_224/functional_1/block.1.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="siglip2-b_224/functional_1/attend_1/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_1/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="siglip2-b_224/functional_1/attend_1/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_4643" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="siglip2-b_224/functional_1/attend_1/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/transpose_1:0,siglip2-b_224/functional_1/attend_1/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="siglip2-b_224/functional_1/attend_1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="siglip2-b_224/functional_1/attend_1/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_1/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="siglip2-b_224/functional_1/block.1.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="siglip2-b_224/functional_1/block.1.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="siglip2-b_224/functional_1/block.1.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="siglip2-b_224/functional_1/block.1.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="siglip2-b_224/functional_1/block.1.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="siglip2-b_224/functional_1/block.1.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="siglip2-b_224/functional_1/attend_1/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_1/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="siglip2-b_224/functional_1/attend_1/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="siglip2-b_224/functional_1/attend_1/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_1/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="siglip2-b_224/functional_1/attend_1/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="siglip2-b_224/functional_1/attend_1/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="siglip2-b_224/functional_1/attend_1/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_1/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="siglip2-b_224/functional_1/attend_1/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="siglip2-b_224/functional_1/attend_1/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_1/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="siglip2-b_224/functional_1/attend_1/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_1/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="siglip2-b_224/functional_1/block.1.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="siglip2-b_224/functional_1/block.1.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="siglip2-b_224/functional_1/block.1.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="siglip2-b_224/functional_1/block.1.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="siglip2-b_224/functional_1/block.1.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="siglip2-b_224/functional_1/block.1.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="siglip2-b_224/functional_1/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="421" name="siglip2-b_224/functional_1/block.1.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="siglip2-b_224/functional_1/block.1.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.1.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="siglip2-b_224/functional_1/block.1.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="siglip2-b_224/functional_1/block.1.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="siglip2-b_224/functional_1/block.1.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="siglip2-b_224/functional_1/block.1.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="siglip2-b_224/functional_1/block.1.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="siglip2-b_224/functional_1/block.1.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="433" name="siglip2-b_224/functional_1/block.1.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="siglip2-b_224/functional_1/block.1.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="435" name="siglip2-b_224/functional_1/block.1.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_1845" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="437" name="siglip2-b_224/functional_1/block.1.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="siglip2-b_224/functional_1/block.1.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="siglip2-b_224/functional_1/block.1.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="siglip2-b_224/functional_1/block.1.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="siglip2-b_224/functional_1/block.1.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="449" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="450" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="451" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="452" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="siglip2-b_224/functional_1/block.1.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.1.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="siglip2-b_224/functional_1/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="siglip2-b_224/functional_1/block.2.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="siglip2-b_224/functional_1/block.2.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.2.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="siglip2-b_224/functional_1/block.2.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="siglip2-b_224/functional_1/block.2.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="siglip2-b_224/functional_1/block.2.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="siglip2-b_224/functional_1/block.2.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="siglip2-b_224/functional_1/block.2.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="siglip2-b_224/functional_1/block.2.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="478" name="siglip2-b_224/functional_1/block.2.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="siglip2-b_224/functional_1/block.2.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="480" name="siglip2-b_224/functional_1/block.2.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_1882" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="482" name="siglip2-b_224/functional_1/block.2.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="siglip2-b_224/functional_1/block.2.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="siglip2-b_224/functional_1/block.2.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="siglip2-b_224/functional_1/block.2.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="siglip2-b_224/functional_1/block.2.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="siglip2-b_224/functional_1/block.2.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="siglip2-b_224/functional_1/block.2.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="siglip2-b_224/functional_1/block.2.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="siglip2-b_224/functional_1/block.2.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="siglip2-b_224/functional_1/block.2.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="siglip2-b_224/functional_1/attend_2/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_2/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="siglip2-b_224/functional_1/attend_2/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Transpose_4648" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Transpose_4650" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_4649" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="siglip2-b_224/functional_1/attend_2/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="siglip2-b_224/functional_1/block.2.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="siglip2-b_224/functional_1/block.2.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="siglip2-b_224/functional_1/block.2.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="siglip2-b_224/functional_1/block.2.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="siglip2-b_224/functional_1/block.2.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="siglip2-b_224/functional_1/block.2.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="siglip2-b_224/functional_1/attend_2/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_2/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="siglip2-b_224/functional_1/attend_2/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_4651" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="siglip2-b_224/functional_1/attend_2/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/transpose_1:0,siglip2-b_224/functional_1/attend_2/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="siglip2-b_224/functional_1/attend_2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="siglip2-b_224/functional_1/attend_2/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_2/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="siglip2-b_224/functional_1/block.2.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="siglip2-b_224/functional_1/block.2.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="siglip2-b_224/functional_1/block.2.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="siglip2-b_224/functional_1/block.2.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="siglip2-b_224/functional_1/block.2.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="siglip2-b_224/functional_1/block.2.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="siglip2-b_224/functional_1/attend_2/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_2/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="siglip2-b_224/functional_1/attend_2/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="siglip2-b_224/functional_1/attend_2/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_2/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="siglip2-b_224/functional_1/attend_2/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="siglip2-b_224/functional_1/attend_2/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="siglip2-b_224/functional_1/attend_2/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_2/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="siglip2-b_224/functional_1/attend_2/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="siglip2-b_224/functional_1/attend_2/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_2/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="siglip2-b_224/functional_1/attend_2/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_2/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="siglip2-b_224/functional_1/block.2.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="siglip2-b_224/functional_1/block.2.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="siglip2-b_224/functional_1/block.2.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="siglip2-b_224/functional_1/block.2.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="siglip2-b_224/functional_1/block.2.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="siglip2-b_224/functional_1/block.2.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="siglip2-b_224/functional_1/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="533" name="siglip2-b_224/functional_1/block.2.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="siglip2-b_224/functional_1/block.2.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.2.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="siglip2-b_224/functional_1/block.2.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="siglip2-b_224/functional_1/block.2.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="siglip2-b_224/functional_1/block.2.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="siglip2-b_224/functional_1/block.2.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="siglip2-b_224/functional_1/block.2.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="siglip2-b_224/functional_1/block.2.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="545" name="siglip2-b_224/functional_1/block.2.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="siglip2-b_224/functional_1/block.2.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="547" name="siglip2-b_224/functional_1/block.2.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_1938" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="549" name="siglip2-b_224/functional_1/block.2.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="siglip2-b_224/functional_1/block.2.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="siglip2-b_224/functional_1/block.2.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="siglip2-b_224/functional_1/block.2.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="siglip2-b_224/functional_1/block.2.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="561" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="562" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="563" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="564" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="siglip2-b_224/functional_1/block.2.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.2.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="siglip2-b_224/functional_1/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_5:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="siglip2-b_224/functional_1/block.3.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="siglip2-b_224/functional_1/block.3.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.3.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="siglip2-b_224/functional_1/block.3.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="siglip2-b_224/functional_1/block.3.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="siglip2-b_224/functional_1/block.3.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="siglip2-b_224/functional_1/block.3.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="siglip2-b_224/functional_1/block.3.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="siglip2-b_224/functional_1/block.3.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="590" name="siglip2-b_224/functional_1/block.3.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="siglip2-b_224/functional_1/block.3.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="592" name="siglip2-b_224/functional_1/block.3.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_1975" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="594" name="siglip2-b_224/functional_1/block.3.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="siglip2-b_224/functional_1/block.3.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="siglip2-b_224/functional_1/block.3.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="siglip2-b_224/functional_1/block.3.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="siglip2-b_224/functional_1/block.3.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="siglip2-b_224/functional_1/block.3.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="siglip2-b_224/functional_1/block.3.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="siglip2-b_224/functional_1/block.3.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="siglip2-b_224/functional_1/block.3.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="siglip2-b_224/functional_1/block.3.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="siglip2-b_224/functional_1/attend_3/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_3/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="siglip2-b_224/functional_1/attend_3/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Transpose_4656" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Transpose_4658" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_4657" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="siglip2-b_224/functional_1/attend_3/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="siglip2-b_224/functional_1/block.3.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="siglip2-b_224/functional_1/block.3.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="siglip2-b_224/functional_1/block.3.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="siglip2-b_224/functional_1/block.3.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="siglip2-b_224/functional_1/block.3.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="siglip2-b_224/functional_1/block.3.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="siglip2-b_224/functional_1/attend_3/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_3/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="siglip2-b_224/functional_1/attend_3/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Constant_4659" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="siglip2-b_224/functional_1/attend_3/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/transpose_1:0,siglip2-b_224/functional_1/attend_3/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="siglip2-b_224/functional_1/attend_3/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="siglip2-b_224/functional_1/attend_3/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_3/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="siglip2-b_224/functional_1/block.3.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="siglip2-b_224/functional_1/block.3.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="siglip2-b_224/functional_1/block.3.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="siglip2-b_224/functional_1/block.3.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="siglip2-b_224/functional_1/block.3.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="siglip2-b_224/functional_1/block.3.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="siglip2-b_224/functional_1/attend_3/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_3/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="siglip2-b_224/functional_1/attend_3/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="siglip2-b_224/functional_1/attend_3/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_3/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="siglip2-b_224/functional_1/attend_3/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="siglip2-b_224/functional_1/attend_3/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="siglip2-b_224/functional_1/attend_3/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_3/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="siglip2-b_224/functional_1/attend_3/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="siglip2-b_224/functional_1/attend_3/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_3/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="siglip2-b_224/functional_1/attend_3/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_3/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="siglip2-b_224/functional_1/block.3.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="siglip2-b_224/functional_1/block.3.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="siglip2-b_224/functional_1/block.3.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="siglip2-b_224/functional_1/block.3.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="siglip2-b_224/functional_1/block.3.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="siglip2-b_224/functional_1/block.3.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="siglip2-b_224/functional_1/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_6:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="645" name="siglip2-b_224/functional_1/block.3.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="siglip2-b_224/functional_1/block.3.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.3.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="siglip2-b_224/functional_1/block.3.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="siglip2-b_224/functional_1/block.3.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="siglip2-b_224/functional_1/block.3.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="siglip2-b_224/functional_1/block.3.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="siglip2-b_224/functional_1/block.3.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="siglip2-b_224/functional_1/block.3.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="657" name="siglip2-b_224/functional_1/block.3.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="siglip2-b_224/functional_1/block.3.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="659" name="siglip2-b_224/functional_1/block.3.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_2031" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="siglip2-b_224/functional_1/block.3.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="siglip2-b_224/functional_1/block.3.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="siglip2-b_224/functional_1/block.3.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="siglip2-b_224/functional_1/block.3.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="siglip2-b_224/functional_1/block.3.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="673" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="674" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="675" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="676" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="siglip2-b_224/functional_1/block.3.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.3.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="siglip2-b_224/functional_1/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_7:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="siglip2-b_224/functional_1/block.4.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="siglip2-b_224/functional_1/block.4.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.4.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="siglip2-b_224/functional_1/block.4.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="siglip2-b_224/functional_1/block.4.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="siglip2-b_224/functional_1/block.4.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="siglip2-b_224/functional_1/block.4.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="siglip2-b_224/functional_1/block.4.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="siglip2-b_224/functional_1/block.4.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="702" name="siglip2-b_224/functional_1/block.4.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="siglip2-b_224/functional_1/block.4.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="704" name="siglip2-b_224/functional_1/block.4.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_2068" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="706" name="siglip2-b_224/functional_1/block.4.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="siglip2-b_224/functional_1/block.4.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="siglip2-b_224/functional_1/block.4.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="siglip2-b_224/functional_1/block.4.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="siglip2-b_224/functional_1/block.4.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="siglip2-b_224/functional_1/block.4.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="siglip2-b_224/functional_1/block.4.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="siglip2-b_224/functional_1/block.4.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="siglip2-b_224/functional_1/block.4.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="siglip2-b_224/functional_1/block.4.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="siglip2-b_224/functional_1/attend_4/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_4/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="siglip2-b_224/functional_1/attend_4/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Transpose_4664" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Transpose_4666" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_4665" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="siglip2-b_224/functional_1/attend_4/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="siglip2-b_224/functional_1/block.4.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="siglip2-b_224/functional_1/block.4.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="siglip2-b_224/functional_1/block.4.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="siglip2-b_224/functional_1/block.4.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="siglip2-b_224/functional_1/block.4.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="siglip2-b_224/functional_1/block.4.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="siglip2-b_224/functional_1/attend_4/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_4/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="siglip2-b_224/functional_1/attend_4/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Constant_4667" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="siglip2-b_224/functional_1/attend_4/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/transpose_1:0,siglip2-b_224/functional_1/attend_4/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="siglip2-b_224/functional_1/attend_4/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="siglip2-b_224/functional_1/attend_4/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_4/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="siglip2-b_224/functional_1/block.4.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="siglip2-b_224/functional_1/block.4.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="siglip2-b_224/functional_1/block.4.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="siglip2-b_224/functional_1/block.4.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="siglip2-b_224/functional_1/block.4.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="siglip2-b_224/functional_1/block.4.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="siglip2-b_224/functional_1/attend_4/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_4/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="siglip2-b_224/functional_1/attend_4/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="siglip2-b_224/functional_1/attend_4/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_4/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="siglip2-b_224/functional_1/attend_4/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="siglip2-b_224/functional_1/attend_4/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="siglip2-b_224/functional_1/attend_4/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_4/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="siglip2-b_224/functional_1/attend_4/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="siglip2-b_224/functional_1/attend_4/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_4/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="siglip2-b_224/functional_1/attend_4/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_4/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="siglip2-b_224/functional_1/block.4.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="siglip2-b_224/functional_1/block.4.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="siglip2-b_224/functional_1/block.4.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="siglip2-b_224/functional_1/block.4.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="siglip2-b_224/functional_1/block.4.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="siglip2-b_224/functional_1/block.4.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="siglip2-b_224/functional_1/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_8:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="757" name="siglip2-b_224/functional_1/block.4.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="siglip2-b_224/functional_1/block.4.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.4.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="siglip2-b_224/functional_1/block.4.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="siglip2-b_224/functional_1/block.4.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="siglip2-b_224/functional_1/block.4.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="siglip2-b_224/functional_1/block.4.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="siglip2-b_224/functional_1/block.4.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="siglip2-b_224/functional_1/block.4.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="769" name="siglip2-b_224/functional_1/block.4.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="siglip2-b_224/functional_1/block.4.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="771" name="siglip2-b_224/functional_1/block.4.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_2124" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="773" name="siglip2-b_224/functional_1/block.4.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="siglip2-b_224/functional_1/block.4.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="siglip2-b_224/functional_1/block.4.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="siglip2-b_224/functional_1/block.4.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="siglip2-b_224/functional_1/block.4.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="785" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="786" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="787" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="788" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="siglip2-b_224/functional_1/block.4.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.4.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="siglip2-b_224/functional_1/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_9:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="siglip2-b_224/functional_1/block.5.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="siglip2-b_224/functional_1/block.5.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.5.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="siglip2-b_224/functional_1/block.5.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="siglip2-b_224/functional_1/block.5.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="siglip2-b_224/functional_1/block.5.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="siglip2-b_224/functional_1/block.5.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="siglip2-b_224/functional_1/block.5.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="siglip2-b_224/functional_1/block.5.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="814" name="siglip2-b_224/functional_1/block.5.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="siglip2-b_224/functional_1/block.5.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="816" name="siglip2-b_224/functional_1/block.5.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Constant_2161" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="818" name="siglip2-b_224/functional_1/block.5.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="siglip2-b_224/functional_1/block.5.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="siglip2-b_224/functional_1/block.5.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="siglip2-b_224/functional_1/block.5.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="siglip2-b_224/functional_1/block.5.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="siglip2-b_224/functional_1/block.5.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="siglip2-b_224/functional_1/block.5.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="siglip2-b_224/functional_1/block.5.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="siglip2-b_224/functional_1/block.5.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="siglip2-b_224/functional_1/block.5.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="siglip2-b_224/functional_1/attend_5/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_5/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="siglip2-b_224/functional_1/attend_5/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Transpose_4672" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Transpose_4674" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Constant_4673" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="siglip2-b_224/functional_1/attend_5/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="siglip2-b_224/functional_1/block.5.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="siglip2-b_224/functional_1/block.5.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="siglip2-b_224/functional_1/block.5.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="siglip2-b_224/functional_1/block.5.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="siglip2-b_224/functional_1/block.5.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="siglip2-b_224/functional_1/block.5.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="siglip2-b_224/functional_1/attend_5/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_5/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="siglip2-b_224/functional_1/attend_5/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="Constant_4675" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="siglip2-b_224/functional_1/attend_5/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/transpose_1:0,siglip2-b_224/functional_1/attend_5/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="siglip2-b_224/functional_1/attend_5/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="siglip2-b_224/functional_1/attend_5/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_5/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="siglip2-b_224/functional_1/block.5.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="siglip2-b_224/functional_1/block.5.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="siglip2-b_224/functional_1/block.5.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="siglip2-b_224/functional_1/block.5.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="siglip2-b_224/functional_1/block.5.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="siglip2-b_224/functional_1/block.5.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="siglip2-b_224/functional_1/attend_5/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_5/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="siglip2-b_224/functional_1/attend_5/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="siglip2-b_224/functional_1/attend_5/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_5/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="siglip2-b_224/functional_1/attend_5/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="siglip2-b_224/functional_1/attend_5/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="siglip2-b_224/functional_1/attend_5/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_5/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="siglip2-b_224/functional_1/attend_5/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="siglip2-b_224/functional_1/attend_5/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_5/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="siglip2-b_224/functional_1/attend_5/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_5/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="siglip2-b_224/functional_1/block.5.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="siglip2-b_224/functional_1/block.5.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="siglip2-b_224/functional_1/block.5.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="siglip2-b_224/functional_1/block.5.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="siglip2-b_224/functional_1/block.5.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="siglip2-b_224/functional_1/block.5.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="siglip2-b_224/functional_1/Add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_10:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="869" name="siglip2-b_224/functional_1/block.5.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="siglip2-b_224/functional_1/block.5.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.5.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="siglip2-b_224/functional_1/block.5.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="siglip2-b_224/functional_1/block.5.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="siglip2-b_224/functional_1/block.5.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="siglip2-b_224/functional_1/block.5.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="siglip2-b_224/functional_1/block.5.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="siglip2-b_224/functional_1/block.5.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="881" name="siglip2-b_224/functional_1/block.5.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="siglip2-b_224/functional_1/block.5.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="883" name="siglip2-b_224/functional_1/block.5.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Constant_2217" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="885" name="siglip2-b_224/functional_1/block.5.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="siglip2-b_224/functional_1/block.5.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="siglip2-b_224/functional_1/block.5.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="siglip2-b_224/functional_1/block.5.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="siglip2-b_224/functional_1/block.5.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="897" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="898" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="899" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="900" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="siglip2-b_224/functional_1/block.5.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.5.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="siglip2-b_224/functional_1/Add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_11:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="siglip2-b_224/functional_1/block.6.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="siglip2-b_224/functional_1/block.6.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.6.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="siglip2-b_224/functional_1/block.6.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="siglip2-b_224/functional_1/block.6.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="siglip2-b_224/functional_1/block.6.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="siglip2-b_224/functional_1/block.6.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="siglip2-b_224/functional_1/block.6.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="siglip2-b_224/functional_1/block.6.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="926" name="siglip2-b_224/functional_1/block.6.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="siglip2-b_224/functional_1/block.6.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="928" name="siglip2-b_224/functional_1/block.6.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Constant_2254" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="930" name="siglip2-b_224/functional_1/block.6.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="siglip2-b_224/functional_1/block.6.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="siglip2-b_224/functional_1/block.6.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="siglip2-b_224/functional_1/block.6.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="siglip2-b_224/functional_1/block.6.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="siglip2-b_224/functional_1/block.6.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="siglip2-b_224/functional_1/block.6.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="siglip2-b_224/functional_1/block.6.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="siglip2-b_224/functional_1/block.6.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="siglip2-b_224/functional_1/block.6.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="siglip2-b_224/functional_1/attend_6/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_6/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="siglip2-b_224/functional_1/attend_6/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Transpose_4680" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Transpose_4682" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Constant_4681" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="siglip2-b_224/functional_1/attend_6/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="siglip2-b_224/functional_1/block.6.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="siglip2-b_224/functional_1/block.6.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="siglip2-b_224/functional_1/block.6.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="siglip2-b_224/functional_1/block.6.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="siglip2-b_224/functional_1/block.6.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="siglip2-b_224/functional_1/block.6.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="siglip2-b_224/functional_1/attend_6/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_6/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="siglip2-b_224/functional_1/attend_6/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="Constant_4683" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="siglip2-b_224/functional_1/attend_6/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/transpose_1:0,siglip2-b_224/functional_1/attend_6/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="siglip2-b_224/functional_1/attend_6/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="siglip2-b_224/functional_1/attend_6/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_6/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="siglip2-b_224/functional_1/block.6.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="siglip2-b_224/functional_1/block.6.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="siglip2-b_224/functional_1/block.6.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="siglip2-b_224/functional_1/block.6.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="siglip2-b_224/functional_1/block.6.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="siglip2-b_224/functional_1/block.6.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="siglip2-b_224/functional_1/attend_6/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_6/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="siglip2-b_224/functional_1/attend_6/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="siglip2-b_224/functional_1/attend_6/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_6/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="siglip2-b_224/functional_1/attend_6/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="siglip2-b_224/functional_1/attend_6/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="siglip2-b_224/functional_1/attend_6/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_6/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="siglip2-b_224/functional_1/attend_6/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="siglip2-b_224/functional_1/attend_6/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_6/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="siglip2-b_224/functional_1/attend_6/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_6/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="siglip2-b_224/functional_1/block.6.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="siglip2-b_224/functional_1/block.6.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="siglip2-b_224/functional_1/block.6.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="siglip2-b_224/functional_1/block.6.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="siglip2-b_224/functional_1/block.6.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="siglip2-b_224/functional_1/block.6.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="siglip2-b_224/functional_1/Add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_12:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="981" name="siglip2-b_224/functional_1/block.6.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="siglip2-b_224/functional_1/block.6.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.6.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="siglip2-b_224/functional_1/block.6.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="siglip2-b_224/functional_1/block.6.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="siglip2-b_224/functional_1/block.6.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="siglip2-b_224/functional_1/block.6.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="siglip2-b_224/functional_1/block.6.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="siglip2-b_224/functional_1/block.6.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="993" name="siglip2-b_224/functional_1/block.6.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="siglip2-b_224/functional_1/block.6.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="995" name="siglip2-b_224/functional_1/block.6.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Constant_2310" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="997" name="siglip2-b_224/functional_1/block.6.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="siglip2-b_224/functional_1/block.6.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="siglip2-b_224/functional_1/block.6.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="siglip2-b_224/functional_1/block.6.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="siglip2-b_224/functional_1/block.6.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1009" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1010" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1011" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1012" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="siglip2-b_224/functional_1/block.6.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.6.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="siglip2-b_224/functional_1/Add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_13:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="siglip2-b_224/functional_1/block.7.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="siglip2-b_224/functional_1/block.7.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.7.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="siglip2-b_224/functional_1/block.7.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="siglip2-b_224/functional_1/block.7.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="siglip2-b_224/functional_1/block.7.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="siglip2-b_224/functional_1/block.7.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="siglip2-b_224/functional_1/block.7.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="siglip2-b_224/functional_1/block.7.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1038" name="siglip2-b_224/functional_1/block.7.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="siglip2-b_224/functional_1/block.7.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="1040" name="siglip2-b_224/functional_1/block.7.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="Constant_2347" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1042" name="siglip2-b_224/functional_1/block.7.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="siglip2-b_224/functional_1/block.7.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="siglip2-b_224/functional_1/block.7.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="siglip2-b_224/functional_1/block.7.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="siglip2-b_224/functional_1/block.7.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="siglip2-b_224/functional_1/block.7.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="siglip2-b_224/functional_1/block.7.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="siglip2-b_224/functional_1/block.7.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="siglip2-b_224/functional_1/block.7.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="siglip2-b_224/functional_1/block.7.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="siglip2-b_224/functional_1/attend_7/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_7/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="siglip2-b_224/functional_1/attend_7/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="Transpose_4688" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Transpose_4690" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="Constant_4689" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="siglip2-b_224/functional_1/attend_7/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="siglip2-b_224/functional_1/block.7.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="siglip2-b_224/functional_1/block.7.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="siglip2-b_224/functional_1/block.7.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="siglip2-b_224/functional_1/block.7.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="siglip2-b_224/functional_1/block.7.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="siglip2-b_224/functional_1/block.7.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="siglip2-b_224/functional_1/attend_7/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_7/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="siglip2-b_224/functional_1/attend_7/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Constant_4691" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="siglip2-b_224/functional_1/attend_7/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/transpose_1:0,siglip2-b_224/functional_1/attend_7/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="siglip2-b_224/functional_1/attend_7/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="siglip2-b_224/functional_1/attend_7/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_7/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="siglip2-b_224/functional_1/block.7.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="siglip2-b_224/functional_1/block.7.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="siglip2-b_224/functional_1/block.7.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="siglip2-b_224/functional_1/block.7.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="siglip2-b_224/functional_1/block.7.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="siglip2-b_224/functional_1/block.7.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="siglip2-b_224/functional_1/attend_7/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_7/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="siglip2-b_224/functional_1/attend_7/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="siglip2-b_224/functional_1/attend_7/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_7/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="siglip2-b_224/functional_1/attend_7/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="siglip2-b_224/functional_1/attend_7/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="siglip2-b_224/functional_1/attend_7/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_7/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="siglip2-b_224/functional_1/attend_7/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="siglip2-b_224/functional_1/attend_7/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_7/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="siglip2-b_224/functional_1/attend_7/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_7/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="siglip2-b_224/functional_1/block.7.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="siglip2-b_224/functional_1/block.7.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="siglip2-b_224/functional_1/block.7.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="siglip2-b_224/functional_1/block.7.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="siglip2-b_224/functional_1/block.7.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="siglip2-b_224/functional_1/block.7.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="siglip2-b_224/functional_1/Add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_14:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="1093" name="siglip2-b_224/functional_1/block.7.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="siglip2-b_224/functional_1/block.7.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.7.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="siglip2-b_224/functional_1/block.7.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="siglip2-b_224/functional_1/block.7.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="siglip2-b_224/functional_1/block.7.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="siglip2-b_224/functional_1/block.7.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="siglip2-b_224/functional_1/block.7.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="siglip2-b_224/functional_1/block.7.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1105" name="siglip2-b_224/functional_1/block.7.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="siglip2-b_224/functional_1/block.7.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="1107" name="siglip2-b_224/functional_1/block.7.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="Constant_2403" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1109" name="siglip2-b_224/functional_1/block.7.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="siglip2-b_224/functional_1/block.7.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="siglip2-b_224/functional_1/block.7.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="siglip2-b_224/functional_1/block.7.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="siglip2-b_224/functional_1/block.7.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1121" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1122" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1123" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1124" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="siglip2-b_224/functional_1/block.7.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.7.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="siglip2-b_224/functional_1/Add_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_15:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="siglip2-b_224/functional_1/block.8.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="siglip2-b_224/functional_1/block.8.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.8.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="siglip2-b_224/functional_1/block.8.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="siglip2-b_224/functional_1/block.8.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="siglip2-b_224/functional_1/block.8.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="siglip2-b_224/functional_1/block.8.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="siglip2-b_224/functional_1/block.8.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="siglip2-b_224/functional_1/block.8.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1150" name="siglip2-b_224/functional_1/block.8.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="siglip2-b_224/functional_1/block.8.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="1152" name="siglip2-b_224/functional_1/block.8.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="Constant_2440" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1154" name="siglip2-b_224/functional_1/block.8.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="siglip2-b_224/functional_1/block.8.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="siglip2-b_224/functional_1/block.8.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="siglip2-b_224/functional_1/block.8.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="siglip2-b_224/functional_1/block.8.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="siglip2-b_224/functional_1/block.8.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="siglip2-b_224/functional_1/block.8.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="siglip2-b_224/functional_1/block.8.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="siglip2-b_224/functional_1/block.8.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="siglip2-b_224/functional_1/block.8.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="siglip2-b_224/functional_1/attend_8/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_8/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="siglip2-b_224/functional_1/attend_8/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="Transpose_4696" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="Transpose_4698" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="Constant_4697" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="siglip2-b_224/functional_1/attend_8/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="siglip2-b_224/functional_1/block.8.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="siglip2-b_224/functional_1/block.8.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="siglip2-b_224/functional_1/block.8.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="siglip2-b_224/functional_1/block.8.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="siglip2-b_224/functional_1/block.8.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="siglip2-b_224/functional_1/block.8.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="siglip2-b_224/functional_1/attend_8/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_8/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="siglip2-b_224/functional_1/attend_8/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="Constant_4699" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="siglip2-b_224/functional_1/attend_8/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/transpose_1:0,siglip2-b_224/functional_1/attend_8/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="siglip2-b_224/functional_1/attend_8/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="siglip2-b_224/functional_1/attend_8/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_8/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="siglip2-b_224/functional_1/block.8.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="siglip2-b_224/functional_1/block.8.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="siglip2-b_224/functional_1/block.8.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="siglip2-b_224/functional_1/block.8.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="siglip2-b_224/functional_1/block.8.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="siglip2-b_224/functional_1/block.8.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="siglip2-b_224/functional_1/attend_8/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_8/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="siglip2-b_224/functional_1/attend_8/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="siglip2-b_224/functional_1/attend_8/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_8/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="siglip2-b_224/functional_1/attend_8/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="siglip2-b_224/functional_1/attend_8/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="siglip2-b_224/functional_1/attend_8/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_8/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="siglip2-b_224/functional_1/attend_8/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="siglip2-b_224/functional_1/attend_8/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_8/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="siglip2-b_224/functional_1/attend_8/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_8/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="siglip2-b_224/functional_1/block.8.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="siglip2-b_224/functional_1/block.8.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="siglip2-b_224/functional_1/block.8.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="siglip2-b_224/functional_1/block.8.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="siglip2-b_224/functional_1/block.8.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="siglip2-b_224/functional_1/block.8.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="siglip2-b_224/functional_1/Add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_16:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="1205" name="siglip2-b_224/functional_1/block.8.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="siglip2-b_224/functional_1/block.8.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.8.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="siglip2-b_224/functional_1/block.8.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="siglip2-b_224/functional_1/block.8.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="siglip2-b_224/functional_1/block.8.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="siglip2-b_224/functional_1/block.8.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="siglip2-b_224/functional_1/block.8.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="siglip2-b_224/functional_1/block.8.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1217" name="siglip2-b_224/functional_1/block.8.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="siglip2-b_224/functional_1/block.8.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="1219" name="siglip2-b_224/functional_1/block.8.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="Constant_2496" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1221" name="siglip2-b_224/functional_1/block.8.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="siglip2-b_224/functional_1/block.8.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="siglip2-b_224/functional_1/block.8.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="siglip2-b_224/functional_1/block.8.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="siglip2-b_224/functional_1/block.8.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1233" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1234" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1235" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1236" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="siglip2-b_224/functional_1/block.8.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.8.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="siglip2-b_224/functional_1/Add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_17:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="siglip2-b_224/functional_1/face_pool_8/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="siglip2-b_224/functional_1/face_pool_8/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="siglip2-b_224/functional_1/face_pool_8/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="siglip2-b_224/functional_1/face_pool_8/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="siglip2-b_224/functional_1/face_pool_8/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="324" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="siglip2-b_224/functional_1/face_pool_8/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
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
				<port id="4" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/strided_slice:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="siglip2-b_224/functional_1/face_pool_8/Mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/Mean/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1257" name="siglip2-b_224/functional_1/face_pool_8/Mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/Mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="siglip2-b_224/functional_1/face_pool_8/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="siglip2-b_224/functional_1/face_pool_8/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="siglip2-b_224/functional_1/face_pool_8/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/Mean_1/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1261" name="siglip2-b_224/functional_1/face_pool_8/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="siglip2-b_224/functional_1/face_pool_8/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/add/y:0" />
			</output>
		</layer>
		<layer id="1263" name="siglip2-b_224/functional_1/face_pool_8/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Constant_2984" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1265" name="siglip2-b_224/functional_1/face_pool_8/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="siglip2-b_224/functional_1/face_pool_8/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="siglip2-b_224/functional_1/face_pool_8/mul_2/y" type="Const" version="opset1">
			<data element_type="f32" shape="196, 1" offset="336" size="784" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/mul_2/y:0">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="siglip2-b_224/functional_1/face_pool_8/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="siglip2-b_224/functional_1/face_pool_8/Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1120" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_8/Sum/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1270" name="siglip2-b_224/functional_1/face_pool_8/Sum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_8/Sum:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="siglip2-b_224/functional_1/block.9.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="siglip2-b_224/functional_1/block.9.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.9.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="siglip2-b_224/functional_1/block.9.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="siglip2-b_224/functional_1/block.9.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="siglip2-b_224/functional_1/block.9.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="siglip2-b_224/functional_1/block.9.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="siglip2-b_224/functional_1/block.9.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="siglip2-b_224/functional_1/block.9.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1283" name="siglip2-b_224/functional_1/block.9.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="siglip2-b_224/functional_1/block.9.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="1285" name="siglip2-b_224/functional_1/block.9.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="Constant_2533" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1287" name="siglip2-b_224/functional_1/block.9.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="siglip2-b_224/functional_1/block.9.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="siglip2-b_224/functional_1/block.9.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="siglip2-b_224/functional_1/block.9.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="siglip2-b_224/functional_1/block.9.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="siglip2-b_224/functional_1/block.9.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="siglip2-b_224/functional_1/block.9.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="siglip2-b_224/functional_1/block.9.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="siglip2-b_224/functional_1/block.9.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="siglip2-b_224/functional_1/block.9.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="siglip2-b_224/functional_1/attend_9/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_9/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="siglip2-b_224/functional_1/attend_9/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="Transpose_4704" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="Transpose_4706" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="Constant_4705" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="siglip2-b_224/functional_1/attend_9/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="siglip2-b_224/functional_1/block.9.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="siglip2-b_224/functional_1/block.9.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="siglip2-b_224/functional_1/block.9.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="siglip2-b_224/functional_1/block.9.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="siglip2-b_224/functional_1/block.9.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="siglip2-b_224/functional_1/block.9.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="siglip2-b_224/functional_1/attend_9/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_9/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="siglip2-b_224/functional_1/attend_9/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="Constant_4707" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="siglip2-b_224/functional_1/attend_9/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/transpose_1:0,siglip2-b_224/functional_1/attend_9/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="siglip2-b_224/functional_1/attend_9/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="siglip2-b_224/functional_1/attend_9/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_9/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="siglip2-b_224/functional_1/block.9.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="siglip2-b_224/functional_1/block.9.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="siglip2-b_224/functional_1/block.9.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="siglip2-b_224/functional_1/block.9.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="siglip2-b_224/functional_1/block.9.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="siglip2-b_224/functional_1/block.9.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="siglip2-b_224/functional_1/attend_9/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_9/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="siglip2-b_224/functional_1/attend_9/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="siglip2-b_224/functional_1/attend_9/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_9/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="siglip2-b_224/functional_1/attend_9/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="siglip2-b_224/functional_1/attend_9/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="siglip2-b_224/functional_1/attend_9/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_9/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="siglip2-b_224/functional_1/attend_9/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="siglip2-b_224/functional_1/attend_9/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_9/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="siglip2-b_224/functional_1/attend_9/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_9/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="siglip2-b_224/functional_1/block.9.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="siglip2-b_224/functional_1/block.9.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="siglip2-b_224/functional_1/block.9.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="siglip2-b_224/functional_1/block.9.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="siglip2-b_224/functional_1/block.9.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="siglip2-b_224/functional_1/block.9.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="siglip2-b_224/functional_1/Add_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_18:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="1338" name="siglip2-b_224/functional_1/block.9.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="siglip2-b_224/functional_1/block.9.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.9.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="siglip2-b_224/functional_1/block.9.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="siglip2-b_224/functional_1/block.9.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="siglip2-b_224/functional_1/block.9.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="siglip2-b_224/functional_1/block.9.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="siglip2-b_224/functional_1/block.9.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="siglip2-b_224/functional_1/block.9.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1350" name="siglip2-b_224/functional_1/block.9.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="siglip2-b_224/functional_1/block.9.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="1352" name="siglip2-b_224/functional_1/block.9.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Constant_2589" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1354" name="siglip2-b_224/functional_1/block.9.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="siglip2-b_224/functional_1/block.9.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="siglip2-b_224/functional_1/block.9.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="siglip2-b_224/functional_1/block.9.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="siglip2-b_224/functional_1/block.9.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1366" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1367" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1368" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1369" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="siglip2-b_224/functional_1/block.9.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.9.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="siglip2-b_224/functional_1/Add_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_19:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="siglip2-b_224/functional_1/face_pool_9/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="siglip2-b_224/functional_1/face_pool_9/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="siglip2-b_224/functional_1/face_pool_9/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="siglip2-b_224/functional_1/face_pool_9/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="siglip2-b_224/functional_1/face_pool_9/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="324" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="siglip2-b_224/functional_1/face_pool_9/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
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
				<port id="4" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/strided_slice:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="siglip2-b_224/functional_1/face_pool_9/Mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/Mean/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1390" name="siglip2-b_224/functional_1/face_pool_9/Mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/Mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="siglip2-b_224/functional_1/face_pool_9/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="siglip2-b_224/functional_1/face_pool_9/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="siglip2-b_224/functional_1/face_pool_9/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/Mean_1/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1394" name="siglip2-b_224/functional_1/face_pool_9/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="siglip2-b_224/functional_1/face_pool_9/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/add/y:0" />
			</output>
		</layer>
		<layer id="1396" name="siglip2-b_224/functional_1/face_pool_9/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="Constant_2963" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1398" name="siglip2-b_224/functional_1/face_pool_9/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="siglip2-b_224/functional_1/face_pool_9/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="siglip2-b_224/functional_1/face_pool_9/mul_2/y" type="Const" version="opset1">
			<data element_type="f32" shape="196, 1" offset="336" size="784" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/mul_2/y:0">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="siglip2-b_224/functional_1/face_pool_9/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="siglip2-b_224/functional_1/face_pool_9/Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1120" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_9/Sum/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1403" name="siglip2-b_224/functional_1/face_pool_9/Sum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_9/Sum:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="siglip2-b_224/functional_1/block.10.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="siglip2-b_224/functional_1/block.10.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.10.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1407" name="siglip2-b_224/functional_1/block.10.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="siglip2-b_224/functional_1/block.10.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="siglip2-b_224/functional_1/block.10.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="siglip2-b_224/functional_1/block.10.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="siglip2-b_224/functional_1/block.10.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="siglip2-b_224/functional_1/block.10.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1417" name="siglip2-b_224/functional_1/block.10.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="siglip2-b_224/functional_1/block.10.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="1419" name="siglip2-b_224/functional_1/block.10.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="Constant_2626" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1421" name="siglip2-b_224/functional_1/block.10.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="siglip2-b_224/functional_1/block.10.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="siglip2-b_224/functional_1/block.10.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="siglip2-b_224/functional_1/block.10.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="siglip2-b_224/functional_1/block.10.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="siglip2-b_224/functional_1/block.10.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="siglip2-b_224/functional_1/block.10.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="siglip2-b_224/functional_1/block.10.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="siglip2-b_224/functional_1/block.10.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="siglip2-b_224/functional_1/block.10.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="siglip2-b_224/functional_1/attend_10/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_10/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="siglip2-b_224/functional_1/attend_10/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="Transpose_4712" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="Transpose_4714" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="Constant_4713" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="siglip2-b_224/functional_1/attend_10/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="siglip2-b_224/functional_1/block.10.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="siglip2-b_224/functional_1/block.10.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="siglip2-b_224/functional_1/block.10.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="siglip2-b_224/functional_1/block.10.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="siglip2-b_224/functional_1/block.10.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="siglip2-b_224/functional_1/block.10.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="siglip2-b_224/functional_1/attend_10/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_10/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="siglip2-b_224/functional_1/attend_10/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="Constant_4715" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="siglip2-b_224/functional_1/attend_10/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/transpose_1:0,siglip2-b_224/functional_1/attend_10/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="siglip2-b_224/functional_1/attend_10/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="siglip2-b_224/functional_1/attend_10/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_10/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="siglip2-b_224/functional_1/block.10.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="siglip2-b_224/functional_1/block.10.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="siglip2-b_224/functional_1/block.10.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="siglip2-b_224/functional_1/block.10.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="siglip2-b_224/functional_1/block.10.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="siglip2-b_224/functional_1/block.10.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="siglip2-b_224/functional_1/attend_10/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_10/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="siglip2-b_224/functional_1/attend_10/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="siglip2-b_224/functional_1/attend_10/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_10/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="siglip2-b_224/functional_1/attend_10/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="siglip2-b_224/functional_1/attend_10/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="siglip2-b_224/functional_1/attend_10/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_10/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="siglip2-b_224/functional_1/attend_10/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="siglip2-b_224/functional_1/attend_10/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_10/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="siglip2-b_224/functional_1/attend_10/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_10/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="siglip2-b_224/functional_1/block.10.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="siglip2-b_224/functional_1/block.10.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="siglip2-b_224/functional_1/block.10.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="siglip2-b_224/functional_1/block.10.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="siglip2-b_224/functional_1/block.10.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="siglip2-b_224/functional_1/block.10.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="siglip2-b_224/functional_1/Add_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_20:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="1472" name="siglip2-b_224/functional_1/block.10.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="siglip2-b_224/functional_1/block.10.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.10.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="siglip2-b_224/functional_1/block.10.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="siglip2-b_224/functional_1/block.10.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="siglip2-b_224/functional_1/block.10.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="siglip2-b_224/functional_1/block.10.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="siglip2-b_224/functional_1/block.10.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="siglip2-b_224/functional_1/block.10.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1484" name="siglip2-b_224/functional_1/block.10.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="siglip2-b_224/functional_1/block.10.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="1486" name="siglip2-b_224/functional_1/block.10.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="Constant_2682" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1488" name="siglip2-b_224/functional_1/block.10.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="siglip2-b_224/functional_1/block.10.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="siglip2-b_224/functional_1/block.10.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="siglip2-b_224/functional_1/block.10.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="siglip2-b_224/functional_1/block.10.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1500" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1501" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1502" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1503" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="siglip2-b_224/functional_1/block.10.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.10.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="siglip2-b_224/functional_1/Add_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_21:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="siglip2-b_224/functional_1/face_pool_10/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="siglip2-b_224/functional_1/face_pool_10/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="siglip2-b_224/functional_1/face_pool_10/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="siglip2-b_224/functional_1/face_pool_10/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="siglip2-b_224/functional_1/face_pool_10/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="324" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="siglip2-b_224/functional_1/face_pool_10/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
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
				<port id="4" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/strided_slice:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="siglip2-b_224/functional_1/face_pool_10/Mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/Mean/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1524" name="siglip2-b_224/functional_1/face_pool_10/Mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/Mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="siglip2-b_224/functional_1/face_pool_10/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1526" name="siglip2-b_224/functional_1/face_pool_10/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="siglip2-b_224/functional_1/face_pool_10/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/Mean_1/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1528" name="siglip2-b_224/functional_1/face_pool_10/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="siglip2-b_224/functional_1/face_pool_10/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/add/y:0" />
			</output>
		</layer>
		<layer id="1530" name="siglip2-b_224/functional_1/face_pool_10/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="Constant_2942" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1532" name="siglip2-b_224/functional_1/face_pool_10/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="siglip2-b_224/functional_1/face_pool_10/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="siglip2-b_224/functional_1/face_pool_10/mul_2/y" type="Const" version="opset1">
			<data element_type="f32" shape="196, 1" offset="336" size="784" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/mul_2/y:0">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="siglip2-b_224/functional_1/face_pool_10/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="siglip2-b_224/functional_1/face_pool_10/Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1120" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_10/Sum/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1537" name="siglip2-b_224/functional_1/face_pool_10/Sum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_10/Sum:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add_1:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="siglip2-b_224/functional_1/block.11.norm1/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.norm1/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="siglip2-b_224/functional_1/block.11.norm1/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/StopGradient:0,siglip2-b_224/functional_1/block.11.norm1/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="siglip2-b_224/functional_1/block.11.norm1/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="siglip2-b_224/functional_1/block.11.norm1/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="siglip2-b_224/functional_1/block.11.norm1/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="siglip2-b_224/functional_1/block.11.norm1/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="siglip2-b_224/functional_1/block.11.norm1/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="siglip2-b_224/functional_1/block.11.norm1/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1551" name="siglip2-b_224/functional_1/block.11.norm1/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="siglip2-b_224/functional_1/block.11.norm1/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/add/y:0" />
			</output>
		</layer>
		<layer id="1553" name="siglip2-b_224/functional_1/block.11.norm1/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="Constant_2719" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1555" name="siglip2-b_224/functional_1/block.11.norm1/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="siglip2-b_224/functional_1/block.11.norm1/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="siglip2-b_224/functional_1/block.11.norm1/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="siglip2-b_224/functional_1/block.11.norm1/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm1/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="siglip2-b_224/functional_1/block.11.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="siglip2-b_224/functional_1/block.11.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.query/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="siglip2-b_224/functional_1/block.11.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.query/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="siglip2-b_224/functional_1/block.11.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="siglip2-b_224/functional_1/block.11.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.query/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="siglip2-b_224/functional_1/block.11.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.query/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="siglip2-b_224/functional_1/attend_11/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_11/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="siglip2-b_224/functional_1/attend_11/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="Transpose_4720" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="Transpose_4722" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="Constant_4721" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="siglip2-b_224/functional_1/attend_11/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="siglip2-b_224/functional_1/block.11.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="siglip2-b_224/functional_1/block.11.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="siglip2-b_224/functional_1/block.11.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="siglip2-b_224/functional_1/block.11.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="siglip2-b_224/functional_1/block.11.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="siglip2-b_224/functional_1/block.11.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="siglip2-b_224/functional_1/attend_11/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_11/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="siglip2-b_224/functional_1/attend_11/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="Constant_4723" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="siglip2-b_224/functional_1/attend_11/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/transpose_1:0,siglip2-b_224/functional_1/attend_11/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="siglip2-b_224/functional_1/attend_11/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="siglip2-b_224/functional_1/attend_11/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_11/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="siglip2-b_224/functional_1/block.11.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="siglip2-b_224/functional_1/block.11.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="siglip2-b_224/functional_1/block.11.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="siglip2-b_224/functional_1/block.11.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="siglip2-b_224/functional_1/block.11.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="siglip2-b_224/functional_1/block.11.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="siglip2-b_224/functional_1/attend_11/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_11/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="siglip2-b_224/functional_1/attend_11/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="siglip2-b_224/functional_1/attend_11/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_11/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="siglip2-b_224/functional_1/attend_11/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="siglip2-b_224/functional_1/attend_11/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="siglip2-b_224/functional_1/attend_11/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_11/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="siglip2-b_224/functional_1/attend_11/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/transpose_4:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="siglip2-b_224/functional_1/attend_11/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_11/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="siglip2-b_224/functional_1/attend_11/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_11/Reshape_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="siglip2-b_224/functional_1/block.11.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="siglip2-b_224/functional_1/block.11.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mix/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="siglip2-b_224/functional_1/block.11.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mix/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="siglip2-b_224/functional_1/block.11.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="siglip2-b_224/functional_1/block.11.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mix/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="siglip2-b_224/functional_1/block.11.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="siglip2-b_224/functional_1/Add_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_22:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="1606" name="siglip2-b_224/functional_1/block.11.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="siglip2-b_224/functional_1/block.11.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/block.11.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="siglip2-b_224/functional_1/block.11.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="siglip2-b_224/functional_1/block.11.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="siglip2-b_224/functional_1/block.11.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="siglip2-b_224/functional_1/block.11.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="siglip2-b_224/functional_1/block.11.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="siglip2-b_224/functional_1/block.11.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1618" name="siglip2-b_224/functional_1/block.11.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="siglip2-b_224/functional_1/block.11.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="1620" name="siglip2-b_224/functional_1/block.11.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="Constant_2775" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1622" name="siglip2-b_224/functional_1/block.11.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="siglip2-b_224/functional_1/block.11.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="siglip2-b_224/functional_1/block.11.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="siglip2-b_224/functional_1/block.11.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.norm2/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="280" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="siglip2-b_224/functional_1/block.11.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1634" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1635" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1636" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1637" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="308" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="siglip2-b_224/functional_1/block.11.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/block.11.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="siglip2-b_224/functional_1/Add_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Add_23:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="siglip2-b_224/functional_1/face_pool_11/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="264" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="siglip2-b_224/functional_1/face_pool_11/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/Reshape:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="siglip2-b_224/functional_1/face_pool_11/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="siglip2-b_224/functional_1/face_pool_11/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="siglip2-b_224/functional_1/face_pool_11/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="324" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="siglip2-b_224/functional_1/face_pool_11/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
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
				<port id="4" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/strided_slice:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="siglip2-b_224/functional_1/face_pool_11/Mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/Mean/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1658" name="siglip2-b_224/functional_1/face_pool_11/Mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/Mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="siglip2-b_224/functional_1/face_pool_11/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="siglip2-b_224/functional_1/face_pool_11/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="siglip2-b_224/functional_1/face_pool_11/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="332" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/Mean_1/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1662" name="siglip2-b_224/functional_1/face_pool_11/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="siglip2-b_224/functional_1/face_pool_11/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/add/y:0" />
			</output>
		</layer>
		<layer id="1664" name="siglip2-b_224/functional_1/face_pool_11/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="Constant_2921" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1666" name="siglip2-b_224/functional_1/face_pool_11/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="siglip2-b_224/functional_1/face_pool_11/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="siglip2-b_224/functional_1/face_pool_11/mul_2/y" type="Const" version="opset1">
			<data element_type="f32" shape="196, 1" offset="336" size="784" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/mul_2/y:0">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1669" name="siglip2-b_224/functional_1/face_pool_11/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/mul_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="siglip2-b_224/functional_1/face_pool_11/Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1120" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/face_pool_11/Sum/reduction_indices:0" />
			</output>
		</layer>
		<layer id="1671" name="siglip2-b_224/functional_1/face_pool_11/Sum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/face_pool_11/Sum:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add_2:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="Const" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1124" size="4" />
			<output>
				<port id="0" precision="FP32" names="Const:0" />
			</output>
		</layer>
		<layer id="1674" name="truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="truediv:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="siglip2-b_224/functional_1/norm/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/norm/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="siglip2-b_224/functional_1/norm/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/StopGradient:0,siglip2-b_224/functional_1/norm/moments/mean:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="siglip2-b_224/functional_1/norm/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="siglip2-b_224/functional_1/norm/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Sub:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="siglip2-b_224/functional_1/norm/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Square:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1680" name="siglip2-b_224/functional_1/norm/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/norm/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="siglip2-b_224/functional_1/norm/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Mean_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="siglip2-b_224/functional_1/norm/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/norm/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="siglip2-b_224/functional_1/norm/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Mean_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="siglip2-b_224/functional_1/norm/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Square_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="siglip2-b_224/functional_1/norm/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Sub_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="siglip2-b_224/functional_1/norm/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1687" name="siglip2-b_224/functional_1/norm/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/moments/variance:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="siglip2-b_224/functional_1/norm/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/norm/add/y:0" />
			</output>
		</layer>
		<layer id="1689" name="siglip2-b_224/functional_1/norm/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/add:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="Constant_2812" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1691" name="siglip2-b_224/functional_1/norm/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/Rsqrt:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="siglip2-b_224/functional_1/norm/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/mul:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="siglip2-b_224/functional_1/norm/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/mul_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="siglip2-b_224/functional_1/norm/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/norm/add_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="siglip2-b_224/functional_1/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1696" name="siglip2-b_224/functional_1/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1128" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="siglip2-b_224/functional_1/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="324" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1698" name="siglip2-b_224/functional_1/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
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
				<port id="4" precision="FP32" names="siglip2-b_224/functional_1/strided_slice:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="siglip2-b_224/functional_1/Const" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/Const:0" />
			</output>
		</layer>
		<layer id="1700" name="siglip2-b_224/functional_1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Mul:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1701" name="siglip2-b_224/functional_1/probe/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/probe/add:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1702" name="siglip2-b_224/functional_1/pool.query/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1136" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.query/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1703" name="siglip2-b_224/functional_1/pool.query/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.query/Tensordot/Reshape:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1704" name="siglip2-b_224/functional_1/pool.query/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.query/Tensordot/MatMul:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1705" name="siglip2-b_224/functional_1/pool.query/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1144" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.query/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1706" name="siglip2-b_224/functional_1/pool.query/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.query/Tensordot:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1707" name="siglip2-b_224/functional_1/pool.query/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.query/BiasAdd:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1708" name="siglip2-b_224/functional_1/attend_12/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1156" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_12/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1709" name="siglip2-b_224/functional_1/attend_12/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1710" name="Transpose_4728" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="228" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1711" name="Transpose_4730" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1712" name="Constant_4729" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="siglip2-b_224/functional_1/attend_12/truediv" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/truediv:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="siglip2-b_224/functional_1/pool.key/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.key/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1715" name="siglip2-b_224/functional_1/pool.key/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.key/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1716" name="siglip2-b_224/functional_1/pool.key/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.key/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="siglip2-b_224/functional_1/pool.key/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.key/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1718" name="siglip2-b_224/functional_1/pool.key/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.key/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="siglip2-b_224/functional_1/pool.key/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.key/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="siglip2-b_224/functional_1/attend_12/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_12/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1721" name="siglip2-b_224/functional_1/attend_12/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/Reshape_1:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="Constant_4731" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="248" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1723" name="siglip2-b_224/functional_1/attend_12/transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/transpose_1:0,siglip2-b_224/functional_1/attend_12/transpose_3:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1724" name="siglip2-b_224/functional_1/attend_12/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/MatMul:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="siglip2-b_224/functional_1/attend_12/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>196</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/attend_12/Softmax:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>196</dim>
				</port>
			</output>
		</layer>
		<layer id="1726" name="siglip2-b_224/functional_1/pool.value/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="188" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.value/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1727" name="siglip2-b_224/functional_1/pool.value/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.value/Tensordot/Reshape:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1728" name="siglip2-b_224/functional_1/pool.value/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.value/Tensordot/MatMul:0">
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1729" name="siglip2-b_224/functional_1/pool.value/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="176" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.value/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1730" name="siglip2-b_224/functional_1/pool.value/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.value/Tensordot:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1731" name="siglip2-b_224/functional_1/pool.value/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.value/BiasAdd:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1732" name="siglip2-b_224/functional_1/attend_12/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="212" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_12/Reshape_2/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1733" name="siglip2-b_224/functional_1/attend_12/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/Reshape_2:0">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1734" name="siglip2-b_224/functional_1/attend_12/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_12/transpose_2/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="siglip2-b_224/functional_1/attend_12/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>196</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/transpose_2:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1736" name="siglip2-b_224/functional_1/attend_12/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>196</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>196</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/MatMul_1:0">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1737" name="siglip2-b_224/functional_1/attend_12/transpose_4/perm" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="232" size="16" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_12/transpose_4/perm:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1738" name="siglip2-b_224/functional_1/attend_12/transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/transpose_4:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1739" name="siglip2-b_224/functional_1/attend_12/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1172" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/attend_12/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1740" name="siglip2-b_224/functional_1/attend_12/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/attend_12/Reshape_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1741" name="siglip2-b_224/functional_1/pool.mix/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1136" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.mix/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="siglip2-b_224/functional_1/pool.mix/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mix/Tensordot/Reshape:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="siglip2-b_224/functional_1/pool.mix/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mix/Tensordot/MatMul:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="siglip2-b_224/functional_1/pool.mix/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1144" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.mix/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1745" name="siglip2-b_224/functional_1/pool.mix/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mix/Tensordot:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="siglip2-b_224/functional_1/pool.mix/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mix/BiasAdd:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1747" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="276" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul/x:0" />
			</output>
		</layer>
		<layer id="1748" name="siglip2-b_224/functional_1/pool.norm2/moments/mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.norm2/moments/mean/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1749" name="siglip2-b_224/functional_1/pool.norm2/moments/mean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/StopGradient:0,siglip2-b_224/functional_1/pool.norm2/moments/mean:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1750" name="siglip2-b_224/functional_1/pool.norm2/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/sub:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1751" name="siglip2-b_224/functional_1/pool.norm2/moments/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Sub:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1752" name="siglip2-b_224/functional_1/pool.norm2/moments/Square" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Square:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1753" name="siglip2-b_224/functional_1/pool.norm2/moments/Mean_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.norm2/moments/Mean_1/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1754" name="siglip2-b_224/functional_1/pool.norm2/moments/Mean_1" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Mean_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1755" name="siglip2-b_224/functional_1/pool.norm2/moments/Mean_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="196" size="4" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.norm2/moments/Mean_2/reduction_indices:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1756" name="siglip2-b_224/functional_1/pool.norm2/moments/Mean_2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Mean_2:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="siglip2-b_224/functional_1/pool.norm2/moments/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Square_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="siglip2-b_224/functional_1/pool.norm2/moments/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Sub_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="siglip2-b_224/functional_1/pool.norm2/moments/Cast" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="200" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/Cast:0" />
			</output>
		</layer>
		<layer id="1760" name="siglip2-b_224/functional_1/pool.norm2/moments/variance" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/moments/variance:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="siglip2-b_224/functional_1/pool.norm2/add/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="204" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/add/y:0" />
			</output>
		</layer>
		<layer id="1762" name="siglip2-b_224/functional_1/pool.norm2/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/add:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="Constant_2874" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1764" name="siglip2-b_224/functional_1/pool.norm2/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/Rsqrt:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="siglip2-b_224/functional_1/pool.norm2/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/mul:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="siglip2-b_224/functional_1/pool.norm2/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/mul_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="siglip2-b_224/functional_1/pool.norm2/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.norm2/add_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1768" name="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1136" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1769" name="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/Reshape:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1770" name="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/MatMul:0">
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1771" name="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1184" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1772" name="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Tensordot:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="siglip2-b_224/functional_1/pool.mlp.fc1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/BiasAdd:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1775" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/add_1/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/add_1/x:0" />
			</output>
		</layer>
		<layer id="1776" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_2/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_2/x:0" />
			</output>
		</layer>
		<layer id="1777" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Cast/x" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Cast/x:0" />
			</output>
		</layer>
		<layer id="1778" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Pow/y" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="304" size="4" />
			<output>
				<port id="0" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Pow/y:0" />
			</output>
		</layer>
		<layer id="1779" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Pow" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Pow:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1780" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1781" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/add:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1782" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_2:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1783" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Tanh" type="Tanh" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/Tanh:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1784" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/add_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc1/Gelu/mul_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1786" name="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1196" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/Reshape/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1787" name="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/Reshape:0">
					<dim>1</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/MatMul:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1789" name="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="1144" size="12" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1790" name="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc2/Tensordot:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1791" name="siglip2-b_224/functional_1/pool.mlp.fc2/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/pool.mlp.fc2/BiasAdd:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1792" name="Constant_2900" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1128" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1793" name="siglip2-b_224/functional_1/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/Squeeze:0">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="siglip2-b_224/functional_1/BiasAdd" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="siglip2-b_224/functional_1/BiasAdd:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1795" name="siglip2-b_224/functional_1/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="316" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/strided_slice_1/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1796" name="siglip2-b_224/functional_1/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1128" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/strided_slice_1/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1797" name="siglip2-b_224/functional_1/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="324" size="8" />
			<output>
				<port id="0" precision="I32" names="siglip2-b_224/functional_1/strided_slice_1/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1798" name="siglip2-b_224/functional_1/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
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
				<port id="4" precision="FP32" names="siglip2-b_224/functional_1/strided_slice_1:0">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="1799" name="concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="0">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</output>
		</layer>
		<layer id="1800" name="Identity:0" type="Result" version="opset1" output_names="0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1536</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="5" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="13" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="14" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="20" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="21" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="23" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="24" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="26" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="28" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="30" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="33" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="34" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="36" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="37" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="40" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="41" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="43" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="50" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="52" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="56" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="58" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="59" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="60" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="62" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="64" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="68" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="75" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="76" from-port="0" to-layer="751" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="79" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="80" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="85" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="86" from-port="0" to-layer="824" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="827" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="89" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="848" to-port="1" />
		<edge from-layer="91" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="93" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="94" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="96" from-port="0" to-layer="891" to-port="1" />
		<edge from-layer="97" from-port="0" to-layer="894" to-port="1" />
		<edge from-layer="98" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="100" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="939" to-port="1" />
		<edge from-layer="104" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="105" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="107" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="108" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="998" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="113" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="1021" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="116" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="1045" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="119" from-port="0" to-layer="1051" to-port="1" />
		<edge from-layer="120" from-port="0" to-layer="1060" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="1063" to-port="1" />
		<edge from-layer="122" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="123" from-port="0" to-layer="1075" to-port="1" />
		<edge from-layer="124" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="126" from-port="0" to-layer="1110" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="128" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="129" from-port="0" to-layer="1118" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="1133" to-port="1" />
		<edge from-layer="131" from-port="0" to-layer="1136" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="1155" to-port="1" />
		<edge from-layer="133" from-port="0" to-layer="1157" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="135" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="1175" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="139" from-port="0" to-layer="1187" to-port="1" />
		<edge from-layer="140" from-port="0" to-layer="1199" to-port="1" />
		<edge from-layer="141" from-port="0" to-layer="1202" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="1222" to-port="1" />
		<edge from-layer="143" from-port="0" to-layer="1224" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1227" to-port="1" />
		<edge from-layer="145" from-port="0" to-layer="1230" to-port="1" />
		<edge from-layer="146" from-port="0" to-layer="1245" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="1248" to-port="1" />
		<edge from-layer="148" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="149" from-port="0" to-layer="1290" to-port="1" />
		<edge from-layer="150" from-port="0" to-layer="1293" to-port="1" />
		<edge from-layer="151" from-port="0" to-layer="1296" to-port="1" />
		<edge from-layer="152" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="1308" to-port="1" />
		<edge from-layer="154" from-port="0" to-layer="1317" to-port="1" />
		<edge from-layer="155" from-port="0" to-layer="1320" to-port="1" />
		<edge from-layer="156" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="1335" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="1355" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="1357" to-port="1" />
		<edge from-layer="160" from-port="0" to-layer="1360" to-port="1" />
		<edge from-layer="161" from-port="0" to-layer="1363" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="1381" to-port="1" />
		<edge from-layer="164" from-port="0" to-layer="1422" to-port="1" />
		<edge from-layer="165" from-port="0" to-layer="1424" to-port="1" />
		<edge from-layer="166" from-port="0" to-layer="1427" to-port="1" />
		<edge from-layer="167" from-port="0" to-layer="1430" to-port="1" />
		<edge from-layer="168" from-port="0" to-layer="1439" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="1442" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="1451" to-port="1" />
		<edge from-layer="171" from-port="0" to-layer="1454" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="1466" to-port="1" />
		<edge from-layer="173" from-port="0" to-layer="1469" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="1489" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="1491" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="1494" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="1497" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="1512" to-port="1" />
		<edge from-layer="179" from-port="0" to-layer="1515" to-port="1" />
		<edge from-layer="180" from-port="0" to-layer="1556" to-port="1" />
		<edge from-layer="181" from-port="0" to-layer="1558" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="1561" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="1564" to-port="1" />
		<edge from-layer="184" from-port="0" to-layer="1573" to-port="1" />
		<edge from-layer="185" from-port="0" to-layer="1576" to-port="1" />
		<edge from-layer="186" from-port="0" to-layer="1585" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="1588" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="1600" to-port="1" />
		<edge from-layer="189" from-port="0" to-layer="1603" to-port="1" />
		<edge from-layer="190" from-port="0" to-layer="1623" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="1625" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="1628" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="1631" to-port="1" />
		<edge from-layer="194" from-port="0" to-layer="1646" to-port="1" />
		<edge from-layer="195" from-port="0" to-layer="1649" to-port="1" />
		<edge from-layer="196" from-port="0" to-layer="1692" to-port="1" />
		<edge from-layer="197" from-port="0" to-layer="1694" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="1701" to-port="1" />
		<edge from-layer="199" from-port="0" to-layer="1704" to-port="1" />
		<edge from-layer="200" from-port="0" to-layer="1707" to-port="1" />
		<edge from-layer="201" from-port="0" to-layer="1716" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="1719" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="1728" to-port="1" />
		<edge from-layer="204" from-port="0" to-layer="1731" to-port="1" />
		<edge from-layer="205" from-port="0" to-layer="1743" to-port="1" />
		<edge from-layer="206" from-port="0" to-layer="1746" to-port="1" />
		<edge from-layer="207" from-port="0" to-layer="1765" to-port="1" />
		<edge from-layer="208" from-port="0" to-layer="1767" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="1770" to-port="1" />
		<edge from-layer="210" from-port="0" to-layer="1773" to-port="1" />
		<edge from-layer="211" from-port="0" to-layer="1788" to-port="1" />
		<edge from-layer="212" from-port="0" to-layer="1791" to-port="1" />
		<edge from-layer="213" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="2" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="3" />
		<edge from-layer="216" from-port="4" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="222" from-port="3" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="244" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="245" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="246" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="259" from-port="2" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="296" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="288" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="2" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="307" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="307" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="307" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="335" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="331" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="334" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="345" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="353" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="353" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="357" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="376" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="403" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="424" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="430" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="446" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="457" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="455" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="453" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="469" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="469" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="502" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="509" from-port="1" to-layer="520" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="0" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="567" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="565" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="1" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="573" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="582" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="587" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="639" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="671" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="648" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="667" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="681" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="679" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="677" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="680" from-port="1" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="685" to-port="0" />
		<edge from-layer="685" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="693" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="693" from-port="2" to-layer="694" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="693" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="709" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="709" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="709" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="712" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="715" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="733" from-port="1" to-layer="744" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="755" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="755" from-port="2" to-layer="759" to-port="0" />
		<edge from-layer="755" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="783" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="766" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="2" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="773" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="774" from-port="2" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="776" from-port="2" to-layer="778" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="782" from-port="2" to-layer="790" to-port="0" />
		<edge from-layer="783" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="784" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="791" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="789" to-port="0" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="2" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="805" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="805" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="818" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="819" from-port="2" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="821" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="824" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="836" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="839" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="845" from-port="1" to-layer="856" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="851" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="863" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="866" from-port="2" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="867" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="867" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="867" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="895" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="872" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="873" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="873" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="878" to-port="0" />
		<edge from-layer="877" from-port="2" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="882" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="886" from-port="2" to-layer="887" to-port="1" />
		<edge from-layer="887" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="888" from-port="2" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="891" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="894" from-port="2" to-layer="895" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="894" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="895" from-port="2" to-layer="906" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="905" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="903" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="909" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="913" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="913" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="913" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="914" from-port="0" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="917" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="917" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="918" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="1" />
		<edge from-layer="923" from-port="2" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="928" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="928" to-port="1" />
		<edge from-layer="928" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="929" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="932" to-port="1" />
		<edge from-layer="932" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="947" to-port="0" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="936" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="945" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="946" from-port="0" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="948" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="951" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="957" to-port="0" />
		<edge from-layer="957" from-port="1" to-layer="968" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="963" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="966" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="971" from-port="0" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="973" from-port="0" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="2" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="1025" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="982" to-port="0" />
		<edge from-layer="979" from-port="2" to-layer="983" to-port="0" />
		<edge from-layer="980" from-port="0" to-layer="1007" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="982" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="983" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="984" to-port="1" />
		<edge from-layer="983" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="984" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="984" from-port="2" to-layer="985" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="985" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="990" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="990" from-port="2" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="994" from-port="0" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1006" from-port="2" to-layer="1007" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1012" to-port="0" />
		<edge from-layer="1006" from-port="2" to-layer="1014" to-port="0" />
		<edge from-layer="1007" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1017" to-port="0" />
		<edge from-layer="1009" from-port="0" to-layer="1015" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1013" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1016" from-port="1" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1020" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="1" />
		<edge from-layer="1020" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="1021" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="0" />
		<edge from-layer="1024" from-port="2" to-layer="1025" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1025" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1026" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="1027" from-port="2" to-layer="1028" to-port="1" />
		<edge from-layer="1027" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1031" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="1032" from-port="2" to-layer="1036" to-port="0" />
		<edge from-layer="1033" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1035" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1035" from-port="2" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1038" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="1039" from-port="0" to-layer="1040" to-port="1" />
		<edge from-layer="1040" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1041" from-port="0" to-layer="1042" to-port="1" />
		<edge from-layer="1042" from-port="2" to-layer="1043" to-port="0" />
		<edge from-layer="1043" from-port="2" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1045" to-port="0" />
		<edge from-layer="1045" from-port="2" to-layer="1047" to-port="0" />
		<edge from-layer="1045" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1045" from-port="2" to-layer="1071" to-port="0" />
		<edge from-layer="1046" from-port="0" to-layer="1047" to-port="1" />
		<edge from-layer="1047" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1048" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1051" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1057" to-port="0" />
		<edge from-layer="1056" from-port="0" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1058" from-port="0" to-layer="1059" to-port="1" />
		<edge from-layer="1059" from-port="2" to-layer="1060" to-port="0" />
		<edge from-layer="1060" from-port="2" to-layer="1062" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="1" />
		<edge from-layer="1062" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1063" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1069" to-port="0" />
		<edge from-layer="1069" from-port="1" to-layer="1080" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1071" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1075" to-port="0" />
		<edge from-layer="1075" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1084" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1086" to-port="0" />
		<edge from-layer="1085" from-port="0" to-layer="1086" to-port="1" />
		<edge from-layer="1086" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1087" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1089" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1090" to-port="0" />
		<edge from-layer="1090" from-port="2" to-layer="1091" to-port="1" />
		<edge from-layer="1091" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1094" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1096" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1096" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1096" from-port="2" to-layer="1097" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1097" to-port="0" />
		<edge from-layer="1097" from-port="2" to-layer="1099" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1100" from-port="0" to-layer="1101" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1102" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1102" from-port="2" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="1104" from-port="0" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1107" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1107" to-port="1" />
		<edge from-layer="1107" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1110" from-port="2" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1114" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1115" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1116" from-port="0" to-layer="1117" to-port="1" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="2" to-layer="1119" to-port="1" />
		<edge from-layer="1118" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1118" from-port="2" to-layer="1124" to-port="0" />
		<edge from-layer="1119" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1129" to-port="0" />
		<edge from-layer="1121" from-port="0" to-layer="1127" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1125" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1124" to-port="1" />
		<edge from-layer="1124" from-port="2" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1126" to-port="1" />
		<edge from-layer="1126" from-port="2" to-layer="1127" to-port="1" />
		<edge from-layer="1127" from-port="2" to-layer="1128" to-port="0" />
		<edge from-layer="1128" from-port="1" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1130" to-port="1" />
		<edge from-layer="1130" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1133" to-port="0" />
		<edge from-layer="1133" from-port="2" to-layer="1135" to-port="0" />
		<edge from-layer="1134" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1136" from-port="2" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1137" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1137" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1137" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1138" from-port="0" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1141" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1141" from-port="2" to-layer="1142" to-port="0" />
		<edge from-layer="1141" from-port="2" to-layer="1142" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1142" from-port="2" to-layer="1144" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1144" to-port="1" />
		<edge from-layer="1144" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1145" from-port="0" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1147" to-port="0" />
		<edge from-layer="1146" from-port="2" to-layer="1147" to-port="1" />
		<edge from-layer="1147" from-port="2" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1149" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1152" to-port="0" />
		<edge from-layer="1151" from-port="0" to-layer="1152" to-port="1" />
		<edge from-layer="1152" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1153" from-port="0" to-layer="1154" to-port="1" />
		<edge from-layer="1154" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1157" to-port="0" />
		<edge from-layer="1157" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1157" from-port="2" to-layer="1159" to-port="0" />
		<edge from-layer="1157" from-port="2" to-layer="1183" to-port="0" />
		<edge from-layer="1158" from-port="0" to-layer="1159" to-port="1" />
		<edge from-layer="1159" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1160" from-port="2" to-layer="1162" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1162" to-port="1" />
		<edge from-layer="1162" from-port="2" to-layer="1163" to-port="0" />
		<edge from-layer="1163" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1164" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1167" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1167" to-port="1" />
		<edge from-layer="1167" from-port="2" to-layer="1169" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1169" to-port="1" />
		<edge from-layer="1169" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="1171" from-port="2" to-layer="1172" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1174" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1175" to-port="0" />
		<edge from-layer="1175" from-port="2" to-layer="1177" to-port="0" />
		<edge from-layer="1176" from-port="0" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="1179" from-port="2" to-layer="1180" to-port="1" />
		<edge from-layer="1180" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="1" to-layer="1192" to-port="0" />
		<edge from-layer="1182" from-port="0" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1184" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1186" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1187" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="1189" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1192" to-port="1" />
		<edge from-layer="1192" from-port="2" to-layer="1194" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1197" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="1198" from-port="2" to-layer="1199" to-port="0" />
		<edge from-layer="1199" from-port="2" to-layer="1201" to-port="0" />
		<edge from-layer="1200" from-port="0" to-layer="1201" to-port="1" />
		<edge from-layer="1201" from-port="2" to-layer="1202" to-port="0" />
		<edge from-layer="1202" from-port="2" to-layer="1203" to-port="1" />
		<edge from-layer="1203" from-port="2" to-layer="1249" to-port="0" />
		<edge from-layer="1203" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1203" from-port="2" to-layer="1206" to-port="0" />
		<edge from-layer="1203" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1231" to-port="0" />
		<edge from-layer="1205" from-port="0" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1207" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1208" to-port="1" />
		<edge from-layer="1207" from-port="2" to-layer="1223" to-port="0" />
		<edge from-layer="1208" from-port="2" to-layer="1213" to-port="0" />
		<edge from-layer="1208" from-port="2" to-layer="1209" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1209" to-port="0" />
		<edge from-layer="1209" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1211" to-port="1" />
		<edge from-layer="1211" from-port="2" to-layer="1215" to-port="0" />
		<edge from-layer="1212" from-port="0" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1214" to-port="0" />
		<edge from-layer="1213" from-port="2" to-layer="1214" to-port="1" />
		<edge from-layer="1214" from-port="2" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1216" from-port="0" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1219" to-port="1" />
		<edge from-layer="1219" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1220" from-port="0" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="0" />
		<edge from-layer="1222" from-port="2" to-layer="1223" to-port="1" />
		<edge from-layer="1223" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1224" from-port="2" to-layer="1226" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1226" to-port="1" />
		<edge from-layer="1226" from-port="2" to-layer="1227" to-port="0" />
		<edge from-layer="1227" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1228" from-port="0" to-layer="1229" to-port="1" />
		<edge from-layer="1229" from-port="2" to-layer="1230" to-port="0" />
		<edge from-layer="1230" from-port="2" to-layer="1238" to-port="0" />
		<edge from-layer="1230" from-port="2" to-layer="1236" to-port="0" />
		<edge from-layer="1230" from-port="2" to-layer="1231" to-port="1" />
		<edge from-layer="1231" from-port="2" to-layer="1242" to-port="0" />
		<edge from-layer="1232" from-port="0" to-layer="1241" to-port="0" />
		<edge from-layer="1233" from-port="0" to-layer="1239" to-port="0" />
		<edge from-layer="1234" from-port="0" to-layer="1237" to-port="0" />
		<edge from-layer="1235" from-port="0" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1237" to-port="1" />
		<edge from-layer="1237" from-port="2" to-layer="1238" to-port="1" />
		<edge from-layer="1238" from-port="2" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1240" to-port="0" />
		<edge from-layer="1240" from-port="1" to-layer="1241" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1242" to-port="1" />
		<edge from-layer="1242" from-port="2" to-layer="1244" to-port="0" />
		<edge from-layer="1243" from-port="0" to-layer="1244" to-port="1" />
		<edge from-layer="1244" from-port="2" to-layer="1245" to-port="0" />
		<edge from-layer="1245" from-port="2" to-layer="1247" to-port="0" />
		<edge from-layer="1246" from-port="0" to-layer="1247" to-port="1" />
		<edge from-layer="1247" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1248" from-port="2" to-layer="1249" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1249" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1249" from-port="2" to-layer="1336" to-port="0" />
		<edge from-layer="1249" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1249" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1250" from-port="0" to-layer="1251" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1255" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1255" to-port="1" />
		<edge from-layer="1253" from-port="0" to-layer="1255" to-port="2" />
		<edge from-layer="1254" from-port="0" to-layer="1255" to-port="3" />
		<edge from-layer="1255" from-port="4" to-layer="1258" to-port="0" />
		<edge from-layer="1255" from-port="4" to-layer="1257" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1257" to-port="1" />
		<edge from-layer="1257" from-port="2" to-layer="1258" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1266" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1259" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1259" to-port="0" />
		<edge from-layer="1259" from-port="2" to-layer="1261" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="2" to-layer="1263" to-port="0" />
		<edge from-layer="1262" from-port="0" to-layer="1263" to-port="1" />
		<edge from-layer="1263" from-port="2" to-layer="1265" to-port="0" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1265" from-port="2" to-layer="1266" to-port="1" />
		<edge from-layer="1266" from-port="2" to-layer="1268" to-port="0" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1270" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1404" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1274" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1289" to-port="0" />
		<edge from-layer="1274" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1274" from-port="2" to-layer="1275" to-port="1" />
		<edge from-layer="1274" from-port="2" to-layer="1279" to-port="0" />
		<edge from-layer="1275" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1277" to-port="1" />
		<edge from-layer="1277" from-port="2" to-layer="1281" to-port="0" />
		<edge from-layer="1278" from-port="0" to-layer="1279" to-port="1" />
		<edge from-layer="1279" from-port="2" to-layer="1280" to-port="0" />
		<edge from-layer="1279" from-port="2" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1283" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1283" to-port="1" />
		<edge from-layer="1283" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1284" from-port="0" to-layer="1285" to-port="1" />
		<edge from-layer="1285" from-port="2" to-layer="1287" to-port="0" />
		<edge from-layer="1286" from-port="0" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="1" />
		<edge from-layer="1289" from-port="2" to-layer="1290" to-port="0" />
		<edge from-layer="1290" from-port="2" to-layer="1316" to-port="0" />
		<edge from-layer="1290" from-port="2" to-layer="1304" to-port="0" />
		<edge from-layer="1290" from-port="2" to-layer="1292" to-port="0" />
		<edge from-layer="1291" from-port="0" to-layer="1292" to-port="1" />
		<edge from-layer="1292" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1293" from-port="2" to-layer="1295" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1295" from-port="2" to-layer="1296" to-port="0" />
		<edge from-layer="1296" from-port="2" to-layer="1298" to-port="0" />
		<edge from-layer="1297" from-port="0" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1300" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="1" />
		<edge from-layer="1300" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1313" to-port="0" />
		<edge from-layer="1303" from-port="0" to-layer="1304" to-port="1" />
		<edge from-layer="1304" from-port="2" to-layer="1305" to-port="0" />
		<edge from-layer="1305" from-port="2" to-layer="1307" to-port="0" />
		<edge from-layer="1306" from-port="0" to-layer="1307" to-port="1" />
		<edge from-layer="1307" from-port="2" to-layer="1308" to-port="0" />
		<edge from-layer="1308" from-port="2" to-layer="1310" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1312" from-port="2" to-layer="1313" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1314" to-port="0" />
		<edge from-layer="1314" from-port="1" to-layer="1325" to-port="0" />
		<edge from-layer="1315" from-port="0" to-layer="1316" to-port="1" />
		<edge from-layer="1316" from-port="2" to-layer="1317" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1319" to-port="1" />
		<edge from-layer="1319" from-port="2" to-layer="1320" to-port="0" />
		<edge from-layer="1320" from-port="2" to-layer="1322" to-port="0" />
		<edge from-layer="1321" from-port="0" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1324" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1327" to-port="0" />
		<edge from-layer="1326" from-port="0" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1329" to-port="0" />
		<edge from-layer="1328" from-port="0" to-layer="1329" to-port="1" />
		<edge from-layer="1329" from-port="2" to-layer="1331" to-port="0" />
		<edge from-layer="1330" from-port="0" to-layer="1331" to-port="1" />
		<edge from-layer="1331" from-port="2" to-layer="1332" to-port="0" />
		<edge from-layer="1332" from-port="2" to-layer="1334" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1334" from-port="2" to-layer="1335" to-port="0" />
		<edge from-layer="1335" from-port="2" to-layer="1336" to-port="1" />
		<edge from-layer="1336" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1340" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1336" from-port="2" to-layer="1382" to-port="0" />
		<edge from-layer="1337" from-port="0" to-layer="1364" to-port="0" />
		<edge from-layer="1338" from-port="0" to-layer="1339" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1341" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1340" to-port="1" />
		<edge from-layer="1340" from-port="2" to-layer="1356" to-port="0" />
		<edge from-layer="1341" from-port="2" to-layer="1346" to-port="0" />
		<edge from-layer="1341" from-port="2" to-layer="1342" to-port="0" />
		<edge from-layer="1341" from-port="2" to-layer="1342" to-port="1" />
		<edge from-layer="1342" from-port="2" to-layer="1344" to-port="0" />
		<edge from-layer="1343" from-port="0" to-layer="1344" to-port="1" />
		<edge from-layer="1344" from-port="2" to-layer="1348" to-port="0" />
		<edge from-layer="1345" from-port="0" to-layer="1346" to-port="1" />
		<edge from-layer="1346" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1346" from-port="2" to-layer="1347" to-port="1" />
		<edge from-layer="1347" from-port="2" to-layer="1348" to-port="1" />
		<edge from-layer="1348" from-port="2" to-layer="1350" to-port="0" />
		<edge from-layer="1349" from-port="0" to-layer="1350" to-port="1" />
		<edge from-layer="1350" from-port="2" to-layer="1352" to-port="0" />
		<edge from-layer="1351" from-port="0" to-layer="1352" to-port="1" />
		<edge from-layer="1352" from-port="2" to-layer="1354" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1355" to-port="0" />
		<edge from-layer="1355" from-port="2" to-layer="1356" to-port="1" />
		<edge from-layer="1356" from-port="2" to-layer="1357" to-port="0" />
		<edge from-layer="1357" from-port="2" to-layer="1359" to-port="0" />
		<edge from-layer="1358" from-port="0" to-layer="1359" to-port="1" />
		<edge from-layer="1359" from-port="2" to-layer="1360" to-port="0" />
		<edge from-layer="1360" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1361" from-port="0" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="2" to-layer="1363" to-port="0" />
		<edge from-layer="1363" from-port="2" to-layer="1364" to-port="1" />
		<edge from-layer="1363" from-port="2" to-layer="1369" to-port="0" />
		<edge from-layer="1363" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1364" from-port="2" to-layer="1375" to-port="0" />
		<edge from-layer="1365" from-port="0" to-layer="1374" to-port="0" />
		<edge from-layer="1366" from-port="0" to-layer="1372" to-port="0" />
		<edge from-layer="1367" from-port="0" to-layer="1370" to-port="0" />
		<edge from-layer="1368" from-port="0" to-layer="1369" to-port="1" />
		<edge from-layer="1369" from-port="2" to-layer="1370" to-port="1" />
		<edge from-layer="1370" from-port="2" to-layer="1371" to-port="1" />
		<edge from-layer="1371" from-port="2" to-layer="1372" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1373" to-port="0" />
		<edge from-layer="1373" from-port="1" to-layer="1374" to-port="1" />
		<edge from-layer="1374" from-port="2" to-layer="1375" to-port="1" />
		<edge from-layer="1375" from-port="2" to-layer="1377" to-port="0" />
		<edge from-layer="1376" from-port="0" to-layer="1377" to-port="1" />
		<edge from-layer="1377" from-port="2" to-layer="1378" to-port="0" />
		<edge from-layer="1378" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1379" from-port="0" to-layer="1380" to-port="1" />
		<edge from-layer="1380" from-port="2" to-layer="1381" to-port="0" />
		<edge from-layer="1381" from-port="2" to-layer="1382" to-port="1" />
		<edge from-layer="1382" from-port="2" to-layer="1407" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1384" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1408" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1470" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1406" to-port="0" />
		<edge from-layer="1383" from-port="0" to-layer="1384" to-port="1" />
		<edge from-layer="1384" from-port="2" to-layer="1388" to-port="0" />
		<edge from-layer="1385" from-port="0" to-layer="1388" to-port="1" />
		<edge from-layer="1386" from-port="0" to-layer="1388" to-port="2" />
		<edge from-layer="1387" from-port="0" to-layer="1388" to-port="3" />
		<edge from-layer="1388" from-port="4" to-layer="1390" to-port="0" />
		<edge from-layer="1388" from-port="4" to-layer="1391" to-port="0" />
		<edge from-layer="1389" from-port="0" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1391" to-port="1" />
		<edge from-layer="1391" from-port="2" to-layer="1392" to-port="0" />
		<edge from-layer="1391" from-port="2" to-layer="1392" to-port="1" />
		<edge from-layer="1391" from-port="2" to-layer="1399" to-port="0" />
		<edge from-layer="1392" from-port="2" to-layer="1394" to-port="0" />
		<edge from-layer="1393" from-port="0" to-layer="1394" to-port="1" />
		<edge from-layer="1394" from-port="2" to-layer="1396" to-port="0" />
		<edge from-layer="1395" from-port="0" to-layer="1396" to-port="1" />
		<edge from-layer="1396" from-port="2" to-layer="1398" to-port="0" />
		<edge from-layer="1397" from-port="0" to-layer="1398" to-port="1" />
		<edge from-layer="1398" from-port="2" to-layer="1399" to-port="1" />
		<edge from-layer="1399" from-port="2" to-layer="1401" to-port="0" />
		<edge from-layer="1400" from-port="0" to-layer="1401" to-port="1" />
		<edge from-layer="1401" from-port="2" to-layer="1403" to-port="0" />
		<edge from-layer="1402" from-port="0" to-layer="1403" to-port="1" />
		<edge from-layer="1403" from-port="2" to-layer="1404" to-port="1" />
		<edge from-layer="1404" from-port="2" to-layer="1538" to-port="0" />
		<edge from-layer="1405" from-port="0" to-layer="1406" to-port="1" />
		<edge from-layer="1406" from-port="2" to-layer="1408" to-port="1" />
		<edge from-layer="1406" from-port="2" to-layer="1407" to-port="1" />
		<edge from-layer="1407" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1408" from-port="2" to-layer="1409" to-port="0" />
		<edge from-layer="1408" from-port="2" to-layer="1409" to-port="1" />
		<edge from-layer="1408" from-port="2" to-layer="1413" to-port="0" />
		<edge from-layer="1409" from-port="2" to-layer="1411" to-port="0" />
		<edge from-layer="1410" from-port="0" to-layer="1411" to-port="1" />
		<edge from-layer="1411" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1413" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1414" to-port="0" />
		<edge from-layer="1413" from-port="2" to-layer="1414" to-port="1" />
		<edge from-layer="1414" from-port="2" to-layer="1415" to-port="1" />
		<edge from-layer="1415" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1416" from-port="0" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1419" to-port="0" />
		<edge from-layer="1418" from-port="0" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1421" to-port="0" />
		<edge from-layer="1420" from-port="0" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1422" to-port="0" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1424" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1438" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1450" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1425" from-port="0" to-layer="1426" to-port="1" />
		<edge from-layer="1426" from-port="2" to-layer="1427" to-port="0" />
		<edge from-layer="1427" from-port="2" to-layer="1429" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1429" to-port="1" />
		<edge from-layer="1429" from-port="2" to-layer="1430" to-port="0" />
		<edge from-layer="1430" from-port="2" to-layer="1432" to-port="0" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1432" from-port="2" to-layer="1434" to-port="0" />
		<edge from-layer="1433" from-port="0" to-layer="1434" to-port="1" />
		<edge from-layer="1434" from-port="2" to-layer="1436" to-port="0" />
		<edge from-layer="1435" from-port="0" to-layer="1436" to-port="1" />
		<edge from-layer="1436" from-port="2" to-layer="1447" to-port="0" />
		<edge from-layer="1437" from-port="0" to-layer="1438" to-port="1" />
		<edge from-layer="1438" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1439" from-port="2" to-layer="1441" to-port="0" />
		<edge from-layer="1440" from-port="0" to-layer="1441" to-port="1" />
		<edge from-layer="1441" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1442" from-port="2" to-layer="1444" to-port="0" />
		<edge from-layer="1443" from-port="0" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1446" to-port="0" />
		<edge from-layer="1445" from-port="0" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1448" from-port="1" to-layer="1459" to-port="0" />
		<edge from-layer="1449" from-port="0" to-layer="1450" to-port="1" />
		<edge from-layer="1450" from-port="2" to-layer="1451" to-port="0" />
		<edge from-layer="1451" from-port="2" to-layer="1453" to-port="0" />
		<edge from-layer="1452" from-port="0" to-layer="1453" to-port="1" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1456" to-port="0" />
		<edge from-layer="1455" from-port="0" to-layer="1456" to-port="1" />
		<edge from-layer="1456" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1457" from-port="0" to-layer="1458" to-port="1" />
		<edge from-layer="1458" from-port="2" to-layer="1459" to-port="1" />
		<edge from-layer="1459" from-port="2" to-layer="1461" to-port="0" />
		<edge from-layer="1460" from-port="0" to-layer="1461" to-port="1" />
		<edge from-layer="1461" from-port="2" to-layer="1463" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1463" to-port="1" />
		<edge from-layer="1463" from-port="2" to-layer="1465" to-port="0" />
		<edge from-layer="1464" from-port="0" to-layer="1465" to-port="1" />
		<edge from-layer="1465" from-port="2" to-layer="1466" to-port="0" />
		<edge from-layer="1466" from-port="2" to-layer="1468" to-port="0" />
		<edge from-layer="1467" from-port="0" to-layer="1468" to-port="1" />
		<edge from-layer="1468" from-port="2" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="2" to-layer="1470" to-port="1" />
		<edge from-layer="1470" from-port="2" to-layer="1473" to-port="0" />
		<edge from-layer="1470" from-port="2" to-layer="1474" to-port="0" />
		<edge from-layer="1470" from-port="2" to-layer="1475" to-port="0" />
		<edge from-layer="1470" from-port="2" to-layer="1516" to-port="0" />
		<edge from-layer="1471" from-port="0" to-layer="1498" to-port="0" />
		<edge from-layer="1472" from-port="0" to-layer="1473" to-port="1" />
		<edge from-layer="1473" from-port="2" to-layer="1474" to-port="1" />
		<edge from-layer="1473" from-port="2" to-layer="1475" to-port="1" />
		<edge from-layer="1474" from-port="2" to-layer="1490" to-port="0" />
		<edge from-layer="1475" from-port="2" to-layer="1480" to-port="0" />
		<edge from-layer="1475" from-port="2" to-layer="1476" to-port="0" />
		<edge from-layer="1475" from-port="2" to-layer="1476" to-port="1" />
		<edge from-layer="1476" from-port="2" to-layer="1478" to-port="0" />
		<edge from-layer="1477" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1482" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1480" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1481" to-port="0" />
		<edge from-layer="1480" from-port="2" to-layer="1481" to-port="1" />
		<edge from-layer="1481" from-port="2" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1484" to-port="0" />
		<edge from-layer="1483" from-port="0" to-layer="1484" to-port="1" />
		<edge from-layer="1484" from-port="2" to-layer="1486" to-port="0" />
		<edge from-layer="1485" from-port="0" to-layer="1486" to-port="1" />
		<edge from-layer="1486" from-port="2" to-layer="1488" to-port="0" />
		<edge from-layer="1487" from-port="0" to-layer="1488" to-port="1" />
		<edge from-layer="1488" from-port="2" to-layer="1489" to-port="0" />
		<edge from-layer="1489" from-port="2" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="0" />
		<edge from-layer="1491" from-port="2" to-layer="1493" to-port="0" />
		<edge from-layer="1492" from-port="0" to-layer="1493" to-port="1" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1494" from-port="2" to-layer="1496" to-port="0" />
		<edge from-layer="1495" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="1496" from-port="2" to-layer="1497" to-port="0" />
		<edge from-layer="1497" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1497" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1497" from-port="2" to-layer="1498" to-port="1" />
		<edge from-layer="1498" from-port="2" to-layer="1509" to-port="0" />
		<edge from-layer="1499" from-port="0" to-layer="1508" to-port="0" />
		<edge from-layer="1500" from-port="0" to-layer="1506" to-port="0" />
		<edge from-layer="1501" from-port="0" to-layer="1504" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1503" from-port="2" to-layer="1504" to-port="1" />
		<edge from-layer="1504" from-port="2" to-layer="1505" to-port="1" />
		<edge from-layer="1505" from-port="2" to-layer="1506" to-port="1" />
		<edge from-layer="1506" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1507" from-port="1" to-layer="1508" to-port="1" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1511" to-port="0" />
		<edge from-layer="1510" from-port="0" to-layer="1511" to-port="1" />
		<edge from-layer="1511" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1512" from-port="2" to-layer="1514" to-port="0" />
		<edge from-layer="1513" from-port="0" to-layer="1514" to-port="1" />
		<edge from-layer="1514" from-port="2" to-layer="1515" to-port="0" />
		<edge from-layer="1515" from-port="2" to-layer="1516" to-port="1" />
		<edge from-layer="1516" from-port="2" to-layer="1540" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1518" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1541" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1604" to-port="0" />
		<edge from-layer="1517" from-port="0" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1522" to-port="0" />
		<edge from-layer="1519" from-port="0" to-layer="1522" to-port="1" />
		<edge from-layer="1520" from-port="0" to-layer="1522" to-port="2" />
		<edge from-layer="1521" from-port="0" to-layer="1522" to-port="3" />
		<edge from-layer="1522" from-port="4" to-layer="1525" to-port="0" />
		<edge from-layer="1522" from-port="4" to-layer="1524" to-port="0" />
		<edge from-layer="1523" from-port="0" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1525" to-port="1" />
		<edge from-layer="1525" from-port="2" to-layer="1526" to-port="0" />
		<edge from-layer="1525" from-port="2" to-layer="1526" to-port="1" />
		<edge from-layer="1525" from-port="2" to-layer="1533" to-port="0" />
		<edge from-layer="1526" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1532" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1532" to-port="1" />
		<edge from-layer="1532" from-port="2" to-layer="1533" to-port="1" />
		<edge from-layer="1533" from-port="2" to-layer="1535" to-port="0" />
		<edge from-layer="1534" from-port="0" to-layer="1535" to-port="1" />
		<edge from-layer="1535" from-port="2" to-layer="1537" to-port="0" />
		<edge from-layer="1536" from-port="0" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1538" to-port="1" />
		<edge from-layer="1538" from-port="2" to-layer="1672" to-port="0" />
		<edge from-layer="1539" from-port="0" to-layer="1540" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1542" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1541" to-port="1" />
		<edge from-layer="1541" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1542" from-port="2" to-layer="1543" to-port="0" />
		<edge from-layer="1542" from-port="2" to-layer="1543" to-port="1" />
		<edge from-layer="1542" from-port="2" to-layer="1547" to-port="0" />
		<edge from-layer="1543" from-port="2" to-layer="1545" to-port="0" />
		<edge from-layer="1544" from-port="0" to-layer="1545" to-port="1" />
		<edge from-layer="1545" from-port="2" to-layer="1549" to-port="0" />
		<edge from-layer="1546" from-port="0" to-layer="1547" to-port="1" />
		<edge from-layer="1547" from-port="2" to-layer="1548" to-port="1" />
		<edge from-layer="1547" from-port="2" to-layer="1548" to-port="0" />
		<edge from-layer="1548" from-port="2" to-layer="1549" to-port="1" />
		<edge from-layer="1549" from-port="2" to-layer="1551" to-port="0" />
		<edge from-layer="1550" from-port="0" to-layer="1551" to-port="1" />
		<edge from-layer="1551" from-port="2" to-layer="1553" to-port="0" />
		<edge from-layer="1552" from-port="0" to-layer="1553" to-port="1" />
		<edge from-layer="1553" from-port="2" to-layer="1555" to-port="0" />
		<edge from-layer="1554" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="1555" from-port="2" to-layer="1556" to-port="0" />
		<edge from-layer="1556" from-port="2" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1558" to-port="0" />
		<edge from-layer="1558" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1558" from-port="2" to-layer="1584" to-port="0" />
		<edge from-layer="1558" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1559" from-port="0" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1563" to-port="0" />
		<edge from-layer="1562" from-port="0" to-layer="1563" to-port="1" />
		<edge from-layer="1563" from-port="2" to-layer="1564" to-port="0" />
		<edge from-layer="1564" from-port="2" to-layer="1566" to-port="0" />
		<edge from-layer="1565" from-port="0" to-layer="1566" to-port="1" />
		<edge from-layer="1566" from-port="2" to-layer="1568" to-port="0" />
		<edge from-layer="1567" from-port="0" to-layer="1568" to-port="1" />
		<edge from-layer="1568" from-port="2" to-layer="1570" to-port="0" />
		<edge from-layer="1569" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="1570" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1571" from-port="0" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1573" to-port="0" />
		<edge from-layer="1573" from-port="2" to-layer="1575" to-port="0" />
		<edge from-layer="1574" from-port="0" to-layer="1575" to-port="1" />
		<edge from-layer="1575" from-port="2" to-layer="1576" to-port="0" />
		<edge from-layer="1576" from-port="2" to-layer="1578" to-port="0" />
		<edge from-layer="1577" from-port="0" to-layer="1578" to-port="1" />
		<edge from-layer="1578" from-port="2" to-layer="1580" to-port="0" />
		<edge from-layer="1579" from-port="0" to-layer="1580" to-port="1" />
		<edge from-layer="1580" from-port="2" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1582" to-port="0" />
		<edge from-layer="1582" from-port="1" to-layer="1593" to-port="0" />
		<edge from-layer="1583" from-port="0" to-layer="1584" to-port="1" />
		<edge from-layer="1584" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="1585" from-port="2" to-layer="1587" to-port="0" />
		<edge from-layer="1586" from-port="0" to-layer="1587" to-port="1" />
		<edge from-layer="1587" from-port="2" to-layer="1588" to-port="0" />
		<edge from-layer="1588" from-port="2" to-layer="1590" to-port="0" />
		<edge from-layer="1589" from-port="0" to-layer="1590" to-port="1" />
		<edge from-layer="1590" from-port="2" to-layer="1592" to-port="0" />
		<edge from-layer="1591" from-port="0" to-layer="1592" to-port="1" />
		<edge from-layer="1592" from-port="2" to-layer="1593" to-port="1" />
		<edge from-layer="1593" from-port="2" to-layer="1595" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1597" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1599" to-port="0" />
		<edge from-layer="1598" from-port="0" to-layer="1599" to-port="1" />
		<edge from-layer="1599" from-port="2" to-layer="1600" to-port="0" />
		<edge from-layer="1600" from-port="2" to-layer="1602" to-port="0" />
		<edge from-layer="1601" from-port="0" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1603" to-port="0" />
		<edge from-layer="1603" from-port="2" to-layer="1604" to-port="1" />
		<edge from-layer="1604" from-port="2" to-layer="1650" to-port="0" />
		<edge from-layer="1604" from-port="2" to-layer="1609" to-port="0" />
		<edge from-layer="1604" from-port="2" to-layer="1607" to-port="0" />
		<edge from-layer="1604" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1632" to-port="0" />
		<edge from-layer="1606" from-port="0" to-layer="1607" to-port="1" />
		<edge from-layer="1607" from-port="2" to-layer="1609" to-port="1" />
		<edge from-layer="1607" from-port="2" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1609" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1609" from-port="2" to-layer="1610" to-port="1" />
		<edge from-layer="1609" from-port="2" to-layer="1614" to-port="0" />
		<edge from-layer="1610" from-port="2" to-layer="1612" to-port="0" />
		<edge from-layer="1611" from-port="0" to-layer="1612" to-port="1" />
		<edge from-layer="1612" from-port="2" to-layer="1616" to-port="0" />
		<edge from-layer="1613" from-port="0" to-layer="1614" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1615" to-port="1" />
		<edge from-layer="1614" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1615" from-port="2" to-layer="1616" to-port="1" />
		<edge from-layer="1616" from-port="2" to-layer="1618" to-port="0" />
		<edge from-layer="1617" from-port="0" to-layer="1618" to-port="1" />
		<edge from-layer="1618" from-port="2" to-layer="1620" to-port="0" />
		<edge from-layer="1619" from-port="0" to-layer="1620" to-port="1" />
		<edge from-layer="1620" from-port="2" to-layer="1622" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1623" to-port="0" />
		<edge from-layer="1623" from-port="2" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1625" to-port="0" />
		<edge from-layer="1625" from-port="2" to-layer="1627" to-port="0" />
		<edge from-layer="1626" from-port="0" to-layer="1627" to-port="1" />
		<edge from-layer="1627" from-port="2" to-layer="1628" to-port="0" />
		<edge from-layer="1628" from-port="2" to-layer="1630" to-port="0" />
		<edge from-layer="1629" from-port="0" to-layer="1630" to-port="1" />
		<edge from-layer="1630" from-port="2" to-layer="1631" to-port="0" />
		<edge from-layer="1631" from-port="2" to-layer="1639" to-port="0" />
		<edge from-layer="1631" from-port="2" to-layer="1637" to-port="0" />
		<edge from-layer="1631" from-port="2" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1643" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1642" to-port="0" />
		<edge from-layer="1634" from-port="0" to-layer="1640" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1638" to-port="0" />
		<edge from-layer="1636" from-port="0" to-layer="1637" to-port="1" />
		<edge from-layer="1637" from-port="2" to-layer="1638" to-port="1" />
		<edge from-layer="1638" from-port="2" to-layer="1639" to-port="1" />
		<edge from-layer="1639" from-port="2" to-layer="1640" to-port="1" />
		<edge from-layer="1640" from-port="2" to-layer="1641" to-port="0" />
		<edge from-layer="1641" from-port="1" to-layer="1642" to-port="1" />
		<edge from-layer="1642" from-port="2" to-layer="1643" to-port="1" />
		<edge from-layer="1643" from-port="2" to-layer="1645" to-port="0" />
		<edge from-layer="1644" from-port="0" to-layer="1645" to-port="1" />
		<edge from-layer="1645" from-port="2" to-layer="1646" to-port="0" />
		<edge from-layer="1646" from-port="2" to-layer="1648" to-port="0" />
		<edge from-layer="1647" from-port="0" to-layer="1648" to-port="1" />
		<edge from-layer="1648" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1649" from-port="2" to-layer="1650" to-port="1" />
		<edge from-layer="1650" from-port="2" to-layer="1676" to-port="0" />
		<edge from-layer="1650" from-port="2" to-layer="1677" to-port="0" />
		<edge from-layer="1650" from-port="2" to-layer="1678" to-port="0" />
		<edge from-layer="1650" from-port="2" to-layer="1652" to-port="0" />
		<edge from-layer="1651" from-port="0" to-layer="1652" to-port="1" />
		<edge from-layer="1652" from-port="2" to-layer="1656" to-port="0" />
		<edge from-layer="1653" from-port="0" to-layer="1656" to-port="1" />
		<edge from-layer="1654" from-port="0" to-layer="1656" to-port="2" />
		<edge from-layer="1655" from-port="0" to-layer="1656" to-port="3" />
		<edge from-layer="1656" from-port="4" to-layer="1659" to-port="0" />
		<edge from-layer="1656" from-port="4" to-layer="1658" to-port="0" />
		<edge from-layer="1657" from-port="0" to-layer="1658" to-port="1" />
		<edge from-layer="1658" from-port="2" to-layer="1659" to-port="1" />
		<edge from-layer="1659" from-port="2" to-layer="1660" to-port="1" />
		<edge from-layer="1659" from-port="2" to-layer="1660" to-port="0" />
		<edge from-layer="1659" from-port="2" to-layer="1667" to-port="0" />
		<edge from-layer="1660" from-port="2" to-layer="1662" to-port="0" />
		<edge from-layer="1661" from-port="0" to-layer="1662" to-port="1" />
		<edge from-layer="1662" from-port="2" to-layer="1664" to-port="0" />
		<edge from-layer="1663" from-port="0" to-layer="1664" to-port="1" />
		<edge from-layer="1664" from-port="2" to-layer="1666" to-port="0" />
		<edge from-layer="1665" from-port="0" to-layer="1666" to-port="1" />
		<edge from-layer="1666" from-port="2" to-layer="1667" to-port="1" />
		<edge from-layer="1667" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1668" from-port="0" to-layer="1669" to-port="1" />
		<edge from-layer="1669" from-port="2" to-layer="1671" to-port="0" />
		<edge from-layer="1670" from-port="0" to-layer="1671" to-port="1" />
		<edge from-layer="1671" from-port="2" to-layer="1672" to-port="1" />
		<edge from-layer="1672" from-port="2" to-layer="1674" to-port="0" />
		<edge from-layer="1673" from-port="0" to-layer="1674" to-port="1" />
		<edge from-layer="1674" from-port="2" to-layer="1799" to-port="0" />
		<edge from-layer="1675" from-port="0" to-layer="1676" to-port="1" />
		<edge from-layer="1676" from-port="2" to-layer="1678" to-port="1" />
		<edge from-layer="1676" from-port="2" to-layer="1677" to-port="1" />
		<edge from-layer="1677" from-port="2" to-layer="1693" to-port="0" />
		<edge from-layer="1678" from-port="2" to-layer="1679" to-port="0" />
		<edge from-layer="1678" from-port="2" to-layer="1679" to-port="1" />
		<edge from-layer="1678" from-port="2" to-layer="1683" to-port="0" />
		<edge from-layer="1679" from-port="2" to-layer="1681" to-port="0" />
		<edge from-layer="1680" from-port="0" to-layer="1681" to-port="1" />
		<edge from-layer="1681" from-port="2" to-layer="1685" to-port="0" />
		<edge from-layer="1682" from-port="0" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1684" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1684" to-port="0" />
		<edge from-layer="1684" from-port="2" to-layer="1685" to-port="1" />
		<edge from-layer="1685" from-port="2" to-layer="1687" to-port="0" />
		<edge from-layer="1686" from-port="0" to-layer="1687" to-port="1" />
		<edge from-layer="1687" from-port="2" to-layer="1689" to-port="0" />
		<edge from-layer="1688" from-port="0" to-layer="1689" to-port="1" />
		<edge from-layer="1689" from-port="2" to-layer="1691" to-port="0" />
		<edge from-layer="1690" from-port="0" to-layer="1691" to-port="1" />
		<edge from-layer="1691" from-port="2" to-layer="1692" to-port="0" />
		<edge from-layer="1692" from-port="2" to-layer="1693" to-port="1" />
		<edge from-layer="1693" from-port="2" to-layer="1694" to-port="0" />
		<edge from-layer="1694" from-port="2" to-layer="1715" to-port="0" />
		<edge from-layer="1694" from-port="2" to-layer="1727" to-port="0" />
		<edge from-layer="1694" from-port="2" to-layer="1698" to-port="0" />
		<edge from-layer="1695" from-port="0" to-layer="1698" to-port="1" />
		<edge from-layer="1696" from-port="0" to-layer="1698" to-port="2" />
		<edge from-layer="1697" from-port="0" to-layer="1698" to-port="3" />
		<edge from-layer="1698" from-port="4" to-layer="1700" to-port="0" />
		<edge from-layer="1699" from-port="0" to-layer="1700" to-port="1" />
		<edge from-layer="1700" from-port="2" to-layer="1701" to-port="0" />
		<edge from-layer="1701" from-port="2" to-layer="1703" to-port="0" />
		<edge from-layer="1702" from-port="0" to-layer="1703" to-port="1" />
		<edge from-layer="1703" from-port="2" to-layer="1704" to-port="0" />
		<edge from-layer="1704" from-port="2" to-layer="1706" to-port="0" />
		<edge from-layer="1705" from-port="0" to-layer="1706" to-port="1" />
		<edge from-layer="1706" from-port="2" to-layer="1707" to-port="0" />
		<edge from-layer="1707" from-port="2" to-layer="1709" to-port="0" />
		<edge from-layer="1708" from-port="0" to-layer="1709" to-port="1" />
		<edge from-layer="1709" from-port="2" to-layer="1711" to-port="0" />
		<edge from-layer="1710" from-port="0" to-layer="1711" to-port="1" />
		<edge from-layer="1711" from-port="2" to-layer="1713" to-port="0" />
		<edge from-layer="1712" from-port="0" to-layer="1713" to-port="1" />
		<edge from-layer="1713" from-port="2" to-layer="1724" to-port="0" />
		<edge from-layer="1714" from-port="0" to-layer="1715" to-port="1" />
		<edge from-layer="1715" from-port="2" to-layer="1716" to-port="0" />
		<edge from-layer="1716" from-port="2" to-layer="1718" to-port="0" />
		<edge from-layer="1717" from-port="0" to-layer="1718" to-port="1" />
		<edge from-layer="1718" from-port="2" to-layer="1719" to-port="0" />
		<edge from-layer="1719" from-port="2" to-layer="1721" to-port="0" />
		<edge from-layer="1720" from-port="0" to-layer="1721" to-port="1" />
		<edge from-layer="1721" from-port="2" to-layer="1723" to-port="0" />
		<edge from-layer="1722" from-port="0" to-layer="1723" to-port="1" />
		<edge from-layer="1723" from-port="2" to-layer="1724" to-port="1" />
		<edge from-layer="1724" from-port="2" to-layer="1725" to-port="0" />
		<edge from-layer="1725" from-port="1" to-layer="1736" to-port="0" />
		<edge from-layer="1726" from-port="0" to-layer="1727" to-port="1" />
		<edge from-layer="1727" from-port="2" to-layer="1728" to-port="0" />
		<edge from-layer="1728" from-port="2" to-layer="1730" to-port="0" />
		<edge from-layer="1729" from-port="0" to-layer="1730" to-port="1" />
		<edge from-layer="1730" from-port="2" to-layer="1731" to-port="0" />
		<edge from-layer="1731" from-port="2" to-layer="1733" to-port="0" />
		<edge from-layer="1732" from-port="0" to-layer="1733" to-port="1" />
		<edge from-layer="1733" from-port="2" to-layer="1735" to-port="0" />
		<edge from-layer="1734" from-port="0" to-layer="1735" to-port="1" />
		<edge from-layer="1735" from-port="2" to-layer="1736" to-port="1" />
		<edge from-layer="1736" from-port="2" to-layer="1738" to-port="0" />
		<edge from-layer="1737" from-port="0" to-layer="1738" to-port="1" />
		<edge from-layer="1738" from-port="2" to-layer="1740" to-port="0" />
		<edge from-layer="1739" from-port="0" to-layer="1740" to-port="1" />
		<edge from-layer="1740" from-port="2" to-layer="1742" to-port="0" />
		<edge from-layer="1741" from-port="0" to-layer="1742" to-port="1" />
		<edge from-layer="1742" from-port="2" to-layer="1743" to-port="0" />
		<edge from-layer="1743" from-port="2" to-layer="1745" to-port="0" />
		<edge from-layer="1744" from-port="0" to-layer="1745" to-port="1" />
		<edge from-layer="1745" from-port="2" to-layer="1746" to-port="0" />
		<edge from-layer="1746" from-port="2" to-layer="1749" to-port="0" />
		<edge from-layer="1746" from-port="2" to-layer="1794" to-port="0" />
		<edge from-layer="1746" from-port="2" to-layer="1750" to-port="0" />
		<edge from-layer="1746" from-port="2" to-layer="1751" to-port="0" />
		<edge from-layer="1747" from-port="0" to-layer="1774" to-port="0" />
		<edge from-layer="1748" from-port="0" to-layer="1749" to-port="1" />
		<edge from-layer="1749" from-port="2" to-layer="1750" to-port="1" />
		<edge from-layer="1749" from-port="2" to-layer="1751" to-port="1" />
		<edge from-layer="1750" from-port="2" to-layer="1766" to-port="0" />
		<edge from-layer="1751" from-port="2" to-layer="1752" to-port="1" />
		<edge from-layer="1751" from-port="2" to-layer="1756" to-port="0" />
		<edge from-layer="1751" from-port="2" to-layer="1752" to-port="0" />
		<edge from-layer="1752" from-port="2" to-layer="1754" to-port="0" />
		<edge from-layer="1753" from-port="0" to-layer="1754" to-port="1" />
		<edge from-layer="1754" from-port="2" to-layer="1758" to-port="0" />
		<edge from-layer="1755" from-port="0" to-layer="1756" to-port="1" />
		<edge from-layer="1756" from-port="2" to-layer="1757" to-port="1" />
		<edge from-layer="1756" from-port="2" to-layer="1757" to-port="0" />
		<edge from-layer="1757" from-port="2" to-layer="1758" to-port="1" />
		<edge from-layer="1758" from-port="2" to-layer="1760" to-port="0" />
		<edge from-layer="1759" from-port="0" to-layer="1760" to-port="1" />
		<edge from-layer="1760" from-port="2" to-layer="1762" to-port="0" />
		<edge from-layer="1761" from-port="0" to-layer="1762" to-port="1" />
		<edge from-layer="1762" from-port="2" to-layer="1764" to-port="0" />
		<edge from-layer="1763" from-port="0" to-layer="1764" to-port="1" />
		<edge from-layer="1764" from-port="2" to-layer="1765" to-port="0" />
		<edge from-layer="1765" from-port="2" to-layer="1766" to-port="1" />
		<edge from-layer="1766" from-port="2" to-layer="1767" to-port="0" />
		<edge from-layer="1767" from-port="2" to-layer="1769" to-port="0" />
		<edge from-layer="1768" from-port="0" to-layer="1769" to-port="1" />
		<edge from-layer="1769" from-port="2" to-layer="1770" to-port="0" />
		<edge from-layer="1770" from-port="2" to-layer="1772" to-port="0" />
		<edge from-layer="1771" from-port="0" to-layer="1772" to-port="1" />
		<edge from-layer="1772" from-port="2" to-layer="1773" to-port="0" />
		<edge from-layer="1773" from-port="2" to-layer="1781" to-port="0" />
		<edge from-layer="1773" from-port="2" to-layer="1779" to-port="0" />
		<edge from-layer="1773" from-port="2" to-layer="1774" to-port="1" />
		<edge from-layer="1774" from-port="2" to-layer="1785" to-port="0" />
		<edge from-layer="1775" from-port="0" to-layer="1784" to-port="0" />
		<edge from-layer="1776" from-port="0" to-layer="1782" to-port="0" />
		<edge from-layer="1777" from-port="0" to-layer="1780" to-port="0" />
		<edge from-layer="1778" from-port="0" to-layer="1779" to-port="1" />
		<edge from-layer="1779" from-port="2" to-layer="1780" to-port="1" />
		<edge from-layer="1780" from-port="2" to-layer="1781" to-port="1" />
		<edge from-layer="1781" from-port="2" to-layer="1782" to-port="1" />
		<edge from-layer="1782" from-port="2" to-layer="1783" to-port="0" />
		<edge from-layer="1783" from-port="1" to-layer="1784" to-port="1" />
		<edge from-layer="1784" from-port="2" to-layer="1785" to-port="1" />
		<edge from-layer="1785" from-port="2" to-layer="1787" to-port="0" />
		<edge from-layer="1786" from-port="0" to-layer="1787" to-port="1" />
		<edge from-layer="1787" from-port="2" to-layer="1788" to-port="0" />
		<edge from-layer="1788" from-port="2" to-layer="1790" to-port="0" />
		<edge from-layer="1789" from-port="0" to-layer="1790" to-port="1" />
		<edge from-layer="1790" from-port="2" to-layer="1791" to-port="0" />
		<edge from-layer="1791" from-port="2" to-layer="1793" to-port="0" />
		<edge from-layer="1792" from-port="0" to-layer="1793" to-port="1" />
		<edge from-layer="1793" from-port="2" to-layer="1794" to-port="1" />
		<edge from-layer="1794" from-port="2" to-layer="1798" to-port="0" />
		<edge from-layer="1795" from-port="0" to-layer="1798" to-port="1" />
		<edge from-layer="1796" from-port="0" to-layer="1798" to-port="2" />
		<edge from-layer="1797" from-port="0" to-layer="1798" to-port="3" />
		<edge from-layer="1798" from-port="4" to-layer="1799" to-port="1" />
		<edge from-layer="1799" from-port="2" to-layer="1800" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
