<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>maquette</groupId>
    <artifactId>maquette</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>deform-cpu</artifactId>
  <description>The deformation back end on the Vector API</description>

  <dependencies>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>api</artifactId>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>deform</artifactId>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>deform</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>maquette</groupId>
      <artifactId>testing</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <!-- The layout of the data follows the width of the vectors, so the contract runs at the narrower ones too. -->
        <executions>
          <execution>
            <id>avx2</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${jvm.options} -XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=2</argLine>
              <reportNameSuffix>avx2</reportNameSuffix>
            </configuration>
          </execution>
          <execution>
            <id>sse</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${jvm.options} -XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=0</argLine>
              <reportNameSuffix>sse</reportNameSuffix>
              <includes>
                <include>CpuBackendTest</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
